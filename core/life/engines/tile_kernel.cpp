// A lane is one row of 32 cells. Adding each row to its shifts left and right gives, in two bit planes,
// the sum of three cells across; adding those of the rows above and below gives the sum of all nine
// in four planes. A rule is then a choice by those planes and the cell itself.
#include "core/life/engines/tile_kernel.h"

// Highway includes this file again for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/life/engines/tile_kernel.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace gridcade::life::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;
using Tag = hn::CappedTag<std::uint32_t, blockSide>;
using Rows = hn::Vec<Tag>;

/// Bit by bit, which IfVecThenElse is not on every target.
HWY_INLINE Rows choose(Rows by, Rows yes, Rows no)
{
    return hn::Xor(no, hn::And(by, hn::Xor(yes, no)));
}

HWY_INLINE void add(Rows a, Rows b, Rows c, Rows& low, Rows& high)
{
    low = hn::Xor3(a, b, c);
    high = choose(hn::Xor(a, b), c, a);
}

HWY_INLINE void addAcross(Rows west, Rows centre, Rows east, Rows& low, Rows& high)
{
    add(hn::Or(hn::ShiftLeft<1>(centre), hn::ShiftRight<31>(west)), centre,
        hn::Or(hn::ShiftRight<1>(centre), hn::ShiftLeft<31>(east)), low, high);
}

// A rule gets the sum of nine as ones + 2 * (twosA + twosB) + 4 * fours.
struct ConwayRule {
    HWY_INLINE Rows operator()(Rows alive, Rows ones, Rows twosA, Rows twosB, Rows fours) const
    {
        const Rows three = hn::AndNot(fours, hn::Xor(twosA, twosB));
        const Rows four = hn::AndNot(hn::Xor(twosA, twosB), hn::Xor(fours, twosA));
        return choose(ones, three, hn::And(alive, four));
    }
};

class AnyRule {
public:
    explicit AnyRule(Transition transition)
    {
        for (std::size_t sum = 0; sum < m_born.size(); ++sum) {
            m_born[sum] = 0U - (transition.birth >> sum & 1U);
            m_survives[sum] = 0U - (transition.survival << 1 >> sum & 1U);
        }
    }

    HWY_INLINE Rows operator()(Rows alive, Rows ones, Rows twosA, Rows twosB, Rows fours) const
    {
        const auto at = [&](std::size_t sum) HWY_ATTR {
            return choose(alive, hn::Set(Tag(), m_survives[sum]), hn::Set(Tag(), m_born[sum]));
        };
        const auto pair = [&](std::size_t sum) HWY_ATTR { return choose(ones, at(sum + 1), at(sum)); };
        const Rows twos = hn::Xor(twosA, twosB);
        const Rows carry = hn::And(twosA, twosB);
        const Rows belowEight = choose(hn::Xor(fours, carry), choose(twos, pair(6), pair(4)), choose(twos, pair(2), pair(0)));
        return choose(hn::And(fours, carry), pair(8), belowEight);
    }

private:
    std::array<std::uint32_t, 10> m_born{};
    std::array<std::uint32_t, 10> m_survives{};
};

template <typename Rule>
HWY_INLINE Changes stepTile(Tile& tile, std::size_t phase, const Rule& rule, const Block* mask)
{
    const Tag tag;
    const std::size_t lanes = hn::Lanes(tag);
    const auto neighbour = [&](Way way) HWY_ATTR { return tile.neighbours[way]->rows(phase); };
    const std::uint32_t* west = neighbour(West);
    const std::uint32_t* centre = tile.rows(phase);
    const std::uint32_t* east = neighbour(East);
    std::uint32_t* out = tile.rows(phase ^ 1);
    const std::uint32_t oldTop = out[0];
    const std::uint32_t oldBottom = out[blockSide - 1];
    Rows changed = hn::Zero(tag);

#pragma GCC unroll 4
    for (std::size_t y = 0; y < blockSide; y += lanes) {
        const auto above = [&](const std::uint32_t* rows, Way beyond) HWY_ATTR {
            const Rows loaded = hn::LoadU(tag, rows + y - 1);
            return y != 0 ? loaded : hn::IfThenElse(hn::FirstN(tag, 1), hn::Set(tag, neighbour(beyond)[blockSide - 1]), loaded);
        };
        const auto below = [&](const std::uint32_t* rows, Way beyond) HWY_ATTR {
            const Rows loaded = hn::LoadU(tag, rows + y + 1);
            return y + lanes != blockSide ? loaded : hn::IfThenElse(hn::FirstN(tag, lanes - 1), loaded, hn::Set(tag, neighbour(beyond)[0]));
        };
        const Rows alive = hn::LoadU(tag, centre + y);
        Rows upLow, upHigh, midLow, midHigh, downLow, downHigh, ones, twosA, twosB, fours;
        addAcross(above(west, NorthWest), above(centre, North), above(east, NorthEast), upLow, upHigh);
        addAcross(hn::LoadU(tag, west + y), alive, hn::LoadU(tag, east + y), midLow, midHigh);
        addAcross(below(west, SouthWest), below(centre, South), below(east, SouthEast), downLow, downHigh);
        add(upLow, midLow, downLow, ones, twosA);
        add(upHigh, midHigh, downHigh, twosB, fours);
        Rows next = rule(alive, ones, twosA, twosB, fours);
        if (mask)
            next = hn::And(next, hn::LoadU(tag, mask->data() + y));
        changed = hn::Or(changed, hn::Xor(next, hn::LoadU(tag, out + y)));
        hn::StoreU(next, tag, out + y);
    }

    const auto touches = [&](std::uint32_t columns) HWY_ATTR {
        return !hn::AllTrue(tag, hn::Eq(hn::And(changed, hn::Set(tag, columns)), hn::Zero(tag)));
    };
    return changesFrom(oldTop ^ out[0], oldBottom ^ out[blockSide - 1], touches(1), touches(1U << 31), touches(~0U));
}

template <typename Rule>
void stepEach(std::span<Tile* const> tiles, const TileStep& step, const Rule& rule, Changes* changes)
{
    const std::size_t phase = step.phase;
    for (Tile* tile : tiles) {
        if (HWY_UNLIKELY(tile->crossesGridEdge)) {
            const Block mask = maskOf(tile->at, step.grid);
            *changes++ = stepTile(*tile, phase, rule, &mask);
        } else {
            *changes++ = stepTile(*tile, phase, rule, nullptr);
        }
    }
}

void stepTilesOnTarget(std::span<Tile* const> tiles, const TileStep& step, Changes* changes)
{
    if (step.transition == Transition{})
        stepEach(tiles, step, ConwayRule(), changes);
    else
        stepEach(tiles, step, AnyRule(step.transition), changes);
}

} // namespace gridcade::life::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace gridcade::life {

HWY_EXPORT(stepTilesOnTarget);

void stepTiles(std::span<Tile* const> tiles, const TileStep& step, Changes* changes)
{
    HWY_DYNAMIC_DISPATCH(stepTilesOnTarget)(tiles, step, changes);
}

} // namespace gridcade::life
#endif
