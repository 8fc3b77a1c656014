// A lane is one row of 32 cells. Adding each row to its shifts left and right gives, in two bit planes,
// the sum of three cells across; adding those of the rows above and below gives the sum of all nine
// in four planes. A rule is then a choice by those planes and the cell itself.
#include "core/life/engines/tile_kernel.h"

// Highway includes this file again for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/life/engines/tile_kernel.cpp"
#include <hwy/foreach_target.h>

#include <hwy/cache_control.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace gridcade::life::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;
using Tag = hn::CappedTag<std::uint32_t, 16>;
using Rows = hn::Vec<Tag>;

HWY_INLINE void add(Rows a, Rows b, Rows c, Rows& low, Rows& high)
{
    const Rows differ = hn::Xor(a, b);
    low = hn::Xor(differ, c);
    high = hn::OrAnd(hn::And(a, b), differ, c);
}

// A rule gets the sum of nine as ones + 2 * (twosA + twosB) + 4 * fours.
struct ConwayRule {
    HWY_INLINE Rows operator()(Rows alive, Rows ones, Rows twosA, Rows twosB, Rows fours) const
    {
        const Rows twos = hn::Xor(twosA, twosB);
        const Rows three = hn::AndNot(fours, hn::And(ones, twos));
        const Rows four = hn::AndNot(hn::Or(ones, twos), hn::Xor(fours, twosA));
        return hn::OrAnd(three, alive, four);
    }
};

/// Any rule, as a polynomial over bits: t0 + twos * t1 + fours * (t2 + twos * t3) + eights * t4.
/// Each t is a function of the cell and the ones plane. Up to a complement there are only eight
/// of those, so computing them all and picking five takes a third of the work of a tree of choices.
class AnyRule {
public:
    explicit AnyRule(Transition transition)
    {
        // Four coefficients, of 1, alive, ones and both, for the sums 2n and 2n + 1.
        const auto term = [&](int n) {
            const auto next = [&](bool alive, int ones) {
                return (alive ? transition.survival << 1 : transition.birth) >> (2 * n + ones) & 1;
            };
            const int none = next(false, 0);
            return none | (none ^ next(true, 0)) << 1 | (none ^ next(false, 1)) << 2 |
                   (none ^ next(true, 0) ^ next(false, 1) ^ next(true, 1)) << 3;
        };
        const std::array terms{term(0), term(0) ^ term(1), term(0) ^ term(2),
                               term(0) ^ term(1) ^ term(2) ^ term(3), term(0) ^ term(4)};
        for (std::size_t i = 0; i < terms.size(); ++i) {
            m_function[i] = terms[i] >> 1;
            m_complement[i].fill(0U - (terms[i] & 1));
        }
    }

    HWY_INLINE Rows operator()(Rows alive, Rows ones, Rows twosA, Rows twosB, Rows fours)
    {
        const Tag tag;
        const Rows both = hn::And(alive, ones);
        hn::Store(alive, tag, m_functions[1].data());
        hn::Store(ones, tag, m_functions[2].data());
        hn::Store(hn::Xor(alive, ones), tag, m_functions[3].data());
        hn::Store(both, tag, m_functions[4].data());
        hn::Store(hn::Xor(both, alive), tag, m_functions[5].data());
        hn::Store(hn::Xor(both, ones), tag, m_functions[6].data());
        hn::Store(hn::Or(alive, ones), tag, m_functions[7].data());
        const auto t = [&](std::size_t i) HWY_ATTR {
            return hn::Xor(hn::Load(tag, m_functions[m_function[i]].data()),
                           hn::Load(tag, m_complement[i].data()));
        };
        const Rows twos = hn::Xor(twosA, twosB);
        const Rows carry = hn::And(twosA, twosB);
        const Rows upper = hn::And(hn::Xor(fours, carry), hn::Xor(t(2), hn::And(twos, t(3))));
        return hn::Xor3(hn::Xor(t(0), hn::And(twos, t(1))), upper, hn::And(hn::And(fours, carry), t(4)));
    }

private:
    alignas(128) std::array<Block, 8> m_functions{};
    std::array<Block, 5> m_complement{};
    std::array<std::size_t, 5> m_function{};
};

/// The sums of three cells across, for a tile's rows and for the row above and below.
struct alignas(128) SumsAcross {
    // Row 0 is at `first`, where any vector is aligned.
    static constexpr std::size_t first = blockSide;
    std::array<std::uint32_t, 3 * blockSide> low;
    std::array<std::uint32_t, 3 * blockSide> high;
};

HWY_INLINE void sumAcross(const Tile& tile, std::size_t phase, SumsAcross& sums)
{
    const Tag tag;
    const auto neighbour = [&](Way way) HWY_ATTR { return tile.neighbours[way]->phases[phase].data(); };
    const std::uint32_t* west = neighbour(West);
    const std::uint32_t* east = neighbour(East);
#pragma GCC unroll 4
    for (std::size_t y = 0; y < blockSide; y += hn::Lanes(tag)) {
        const Rows centre = hn::Load(tag, tile.phases[phase].data() + y);
        Rows low, high;
        add(hn::Or(hn::Add(centre, centre), hn::ShiftRight<31>(hn::Load(tag, west + y))), centre,
            hn::Or(hn::ShiftRight<1>(centre), hn::ShiftLeft<31>(hn::Load(tag, east + y))), low, high);
        hn::Store(low, tag, sums.low.data() + SumsAcross::first + y);
        hn::Store(high, tag, sums.high.data() + SumsAcross::first + y);
    }
    const auto sumRow = [&](Way westward, Way straight, Way eastward, std::size_t y, std::size_t into)
                            HWY_ATTR {
                                const std::uint32_t centre = neighbour(straight)[y];
                                const std::uint32_t left = centre << 1 | neighbour(westward)[y] >> 31;
                                const std::uint32_t right = centre >> 1 | neighbour(eastward)[y] << 31;
                                sums.low[into] = left ^ right ^ centre;
                                sums.high[into] = (left & right) | ((left ^ right) & centre);
                            };
    sumRow(NorthWest, North, NorthEast, blockSide - 1, SumsAcross::first - 1);
    sumRow(SouthWest, South, SouthEast, 0, SumsAcross::first + blockSide);
}

template <typename Rule>
HWY_INLINE Changes applyRule(Tile& tile, std::size_t phase, const SumsAcross& sums, Rule& rule,
                             const Block* mask)
{
    const Tag tag;
    std::uint32_t* out = tile.phases[phase ^ 1].data();
    const std::uint32_t oldTop = out[0];
    const std::uint32_t oldBottom = out[blockSide - 1];
    Rows changed = hn::Zero(tag);
#pragma GCC unroll 4
    for (std::size_t y = 0; y < blockSide; y += hn::Lanes(tag)) {
        const std::uint32_t* low = sums.low.data() + SumsAcross::first + y;
        const std::uint32_t* high = sums.high.data() + SumsAcross::first + y;
        Rows ones, twosA, twosB, fours;
        add(hn::LoadU(tag, low - 1), hn::LoadU(tag, low + 1), hn::Load(tag, low), ones, twosA);
        add(hn::LoadU(tag, high - 1), hn::LoadU(tag, high + 1), hn::Load(tag, high), twosB, fours);
        Rows next = rule(hn::Load(tag, tile.phases[phase].data() + y), ones, twosA, twosB, fours);
        if (mask)
            next = hn::And(next, hn::LoadU(tag, mask->data() + y));
        changed = hn::Or(changed, hn::Xor(next, hn::Load(tag, out + y)));
        hn::Store(next, tag, out + y);
    }
    const auto touches = [&](std::uint32_t columns) HWY_ATTR {
        return !hn::AllTrue(tag, hn::Eq(hn::And(changed, hn::Set(tag, columns)), hn::Zero(tag)));
    };
    return changesFrom(oldTop ^ out[0], oldBottom ^ out[blockSide - 1], touches(1), touches(1U << 31),
                       touches(~0U));
}

template <typename Rule>
void stepEach(std::span<Tile* const> tiles, const TileStep& step, Rule&& rule, Changes* changes)
{
    // The sums are made a few tiles ahead: reading them a row off right after storing them would stall.
    constexpr std::size_t lead = 3;
    std::array<SumsAcross, lead + 1> sums;
    const std::size_t phase = step.phase;
    for (std::size_t i = 0; i < std::min(lead, tiles.size()); ++i)
        sumAcross(*tiles[i], phase, sums[i]);
    for (std::size_t i = 0; i < tiles.size(); ++i) {
        if (i + 3 * lead < tiles.size()) {
            // A large pattern does not fit the cache, and tiles wake in no order that the processor could
            // guess.
            const Tile& coming = *tiles[i + 3 * lead];
            hwy::Prefetch(&coming.neighbours);
            hwy::Prefetch(&coming.queuedFor);
            for (const Block& rows : coming.phases) {
                hwy::Prefetch(rows.data());
                hwy::Prefetch(rows.data() + blockSide / 2);
            }
        }
        if (i + lead < tiles.size())
            sumAcross(*tiles[i + lead], phase, sums[(i + lead) % sums.size()]);
        if (Tile& tile = *tiles[i]; HWY_UNLIKELY(tile.crossesGridEdge)) {
            const Block mask = maskOf(tile.at, step.grid);
            changes[i] = applyRule(tile, phase, sums[i % sums.size()], rule, &mask);
        } else {
            changes[i] = applyRule(tile, phase, sums[i % sums.size()], rule, nullptr);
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
