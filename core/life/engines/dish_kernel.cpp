// Each generation spoils the outermost ring of a plate's rim, so its own cells stay right for eight.
#include "core/life/engines/dish.h"

#include "core/life/engines/chunk.h"

#include <bit>

// Highway includes this file again for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/life/engines/dish_kernel.cpp"
#include <hwy/foreach_target.h>

#include "core/life/engines/square_inl.h"

HWY_BEFORE_NAMESPACE();
namespace gridcade::life::HWY_NAMESPACE {

constexpr std::uint64_t allBits = ~std::uint64_t{0};
constexpr std::uint64_t ownColumns = allBits >> 2 * Plate::rim << Plate::rim;
/// Of each eight words, the first and the last belong to the rim.
alignas(64) constexpr std::array<std::uint64_t, 8> ownCells{0,          ownColumns, ownColumns, ownColumns,
                                                            ownColumns, ownColumns, ownColumns, 0};
alignas(64) constexpr std::array<std::uint64_t, 8> rimAbove{allBits};
alignas(64) constexpr std::array<std::uint64_t, 8> rimBelow{0, 0, 0, 0, 0, 0, 0, allBits};

/// Three plates, one above another.
struct Column {
    const Plate::Rows& above;
    const Plate::Rows& middle;
    const Plate::Rows& below;

    Column(const Plate* north, const Plate* own, const Plate* south)
        : above(north->rows()), middle(own->rows()), below(south->rows())
    {
    }

    /// Returns one vector of the middle plate, with its rim filled in from the other two.
    HWY_INLINE Words at(std::size_t word) const
    {
        const WordTag tag;
        const std::size_t lane = word % 8;
        const Words withAbove = hn::OrAnd(hn::Load(tag, &middle[word]), hn::Set(tag, above[word - lane + 6]),
                                          hn::Load(tag, &rimAbove[lane]));
        return hn::OrAnd(withAbove, hn::Set(tag, below[word - lane + 1]), hn::Load(tag, &rimBelow[lane]));
    }
};

HWY_INLINE SquareVectors withRim(const Plate& plate)
{
    const auto& around = plate.neighbours;
    const Column west(around[NorthWest], around[West], around[SouthWest]);
    const Column own(around[North], &plate, around[South]);
    const Column east(around[NorthEast], around[East], around[SouthEast]);
    SquareVectors vectors;
    for (std::size_t part = 0; part < vectors.size(); ++part) {
#pragma GCC unroll 8
        for (std::size_t row = 0; row < 8; ++row) {
            const std::size_t word = 8 * row + part * wordLanes;
            vectors[part][row] = hn::Or3(hn::ShiftRight<Plate::side>(west.at(word)), own.at(word),
                                         hn::ShiftLeft<Plate::side>(east.at(word)));
        }
    }
    return vectors;
}

/// Eight words, each of which stands for eight rows of a plate.
using Bands = std::array<Words, 8 / wordLanes>;

/// Returns a bit for each band that has any of these columns.
HWY_INLINE unsigned bandsWith(const Bands& bands, std::uint64_t columns)
{
    const WordTag tag;
    unsigned found = 0;
    for (std::size_t part = 0; part < bands.size(); ++part) {
        std::array<std::uint8_t, 8> bytes{};
        hn::StoreMaskBits(tag, hn::Ne(hn::And(bands[part], hn::Set(tag, columns)), hn::Zero(tag)),
                          bytes.data());
        found |= unsigned{bytes[0]} << part * wordLanes;
    }
    return found;
}

/// Returns a bit for each neighbour that a cell lies this near to, and bit 8 if there is any cell. The rows
/// that are near enough to the north are the second band of `top`, and likewise for the south.
template <int depth>
HWY_INLINE unsigned waysNear(const Bands& top, const Bands& all, const Bands& bottom)
{
    constexpr std::uint64_t west = ((std::uint64_t{1} << depth) - 1) << Plate::rim;
    constexpr std::uint64_t east = west << (Plate::side - depth);
    const auto ofTop = [&](std::uint64_t columns) HWY_ATTR { return bandsWith(top, columns) >> 1 & 1; };
    const auto ofBottom = [&](std::uint64_t columns) HWY_ATTR { return bandsWith(bottom, columns) >> 6 & 1; };
    const auto ofAll = [&](std::uint64_t columns)
                           HWY_ATTR { return (bandsWith(all, columns) & 0x7E) != 0 ? 1U : 0U; };
    return ofTop(ownColumns) << North | ofTop(east) << NorthEast | ofAll(east) << East |
           ofBottom(east) << SouthEast | ofBottom(ownColumns) << South | ofBottom(west) << SouthWest |
           ofAll(west) << West | ofTop(west) << NorthWest | ofAll(ownColumns) << Itself;
}

template <typename Logic>
HWY_INLINE void runPlate(Plate& plate, Logic& logic)
{
    const WordTag tag;
    Bands blank;
    blank.fill(hn::Zero(tag));
    Bands first = blank;
    Bands any = blank;
    Bands last = blank;
    SquareVectors vectors = withRim(plate);
    for (int generation = 0; generation < Dish::stride; ++generation) {
        for (std::size_t part = 0; part < vectors.size(); ++part) {
            const auto& rows = vectors[part];
            first[part] = hn::Or(first[part], rows[0]);
            any[part] =
                hn::Or3(hn::Or3(any[part], rows[1], rows[2]), hn::Or3(rows[3], rows[4], rows[5]), rows[6]);
            last[part] = hn::Or(last[part], rows[7]);
        }
        vectors = stepped(vectors, logic);
    }
    for (std::size_t part = 0; part < vectors.size(); ++part)
        any[part] = hn::Or3(any[part], first[part], last[part]);
    Bands changed = blank;
    const Plate::Rows& before = plate.rows();
    Plate::Rows& after = plate.next();
    forEachVector([&](std::size_t part, std::size_t row, std::size_t word) HWY_ATTR {
        const Words next = hn::And(vectors[part][row], hn::Load(tag, &ownCells[word % 8]));
        hn::Store(next, tag, &after[word]);
        changed[part] = hn::Or(changed[part], hn::Xor(next, hn::Load(tag, &before[word])));
    });
    plate.changing = waysNear<Plate::rim>(changed, changed, changed);
    plate.touchedBefore = std::exchange(plate.touched, waysNear<1>(first, any, last));
}

void runPlatesOnTarget(std::span<Plate* const> plates, const CompiledRule& rule)
{
    withLogic<WordTag>(rule, [&](auto&& logic) HWY_ATTR {
        for (Plate* plate : plates)
            runPlate(*plate, logic);
    });
}

void addToEnvelopeOnTarget(const Plate& plate, const CompiledRule& rule, int generations,
                           Plate::Rows& envelope)
{
    const WordTag tag;
    withLogic<WordTag>(rule, [&](auto&& logic) HWY_ATTR {
        SquareVectors vectors = withRim(plate);
        for (int generation = 0; generation < generations; ++generation) {
            if (generation > 0)
                vectors = stepped(vectors, logic);
            forEachVector([&](std::size_t part, std::size_t row, std::size_t word) HWY_ATTR {
                hn::Store(hn::OrAnd(hn::Load(tag, &envelope[word]), vectors[part][row],
                                    hn::Load(tag, &ownCells[word % 8])),
                          tag, &envelope[word]);
            });
        }
    });
}

int countCellsOnTarget(const Plate::Rows& rows)
{
    const WordTag tag;
    Words counts = hn::Zero(tag);
    for (std::size_t word = 0; word < rows.size(); word += wordLanes)
        counts = hn::Add(counts, hn::PopulationCount(hn::Load(tag, &rows[word])));
    return static_cast<int>(hn::GetLane(hn::SumOfLanes(tag, counts)));
}

} // namespace gridcade::life::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace gridcade::life {

HWY_EXPORT(runPlatesOnTarget);
HWY_EXPORT(addToEnvelopeOnTarget);
HWY_EXPORT(countCellsOnTarget);

void runPlates(std::span<Plate* const> plates, const CompiledRule& rule)
{
    HWY_DYNAMIC_DISPATCH(runPlatesOnTarget)(plates, rule);
}

void addToEnvelope(const Plate& plate, const CompiledRule& rule, int generations, Plate::Rows& envelope)
{
    HWY_DYNAMIC_DISPATCH(addToEnvelopeOnTarget)(plate, rule, generations, envelope);
}

int countCells(const Plate::Rows& rows)
{
    return HWY_DYNAMIC_DISPATCH(countCellsOnTarget)(rows);
}

} // namespace gridcade::life
#endif
