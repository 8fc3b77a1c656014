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

HWY_INLINE SquareVectors withRim(const Plate& plate)
{
    const WordTag tag;
    SquareVectors vectors;
    forEachVector([&](std::size_t part, std::size_t row, std::size_t word) HWY_ATTR {
        const auto column = [&](Way above, const Plate& middle, Way below) HWY_ATTR {
            const Words north = hn::LoadU(tag, plate.neighbours[above]->rows.data() + word + 6);
            const Words south = hn::LoadU(tag, plate.neighbours[below]->rows.data() + word - 6);
            return hn::OrAnd(
                hn::OrAnd(hn::Load(tag, &middle.rows[word]), north, hn::Load(tag, &rimAbove[word % 8])),
                south, hn::Load(tag, &rimBelow[word % 8]));
        };
        vectors[part][row] =
            hn::Or3(hn::ShiftRight<Plate::side>(column(NorthWest, *plate.neighbours[West], SouthWest)),
                    column(North, plate, South),
                    hn::ShiftLeft<Plate::side>(column(NorthEast, *plate.neighbours[East], SouthEast)));
    });
    return vectors;
}

/// `changed` has the columns that changed in each eight rows.
HWY_INLINE unsigned wokenBy(const std::array<std::uint64_t, 8>& changed)
{
    constexpr std::uint64_t west = std::uint64_t{0xFF} << Plate::rim;
    constexpr std::uint64_t east = std::uint64_t{0xFF} << Plate::side;
    const std::uint64_t top = changed[1];
    const std::uint64_t bottom = changed[6];
    const std::uint64_t any = top | changed[2] | changed[3] | changed[4] | changed[5] | bottom;
    const auto bit = [](std::uint64_t cells, Way way) { return (cells != 0 ? 1U : 0U) << way; };
    return bit(top, North) | bit(top & east, NorthEast) | bit(any & east, East) |
           bit(bottom & east, SouthEast) | bit(bottom, South) | bit(bottom & west, SouthWest) |
           bit(any & west, West) | bit(top & west, NorthWest) | bit(any, Itself);
}

void runPlatesOnTarget(std::span<Plate* const> plates, const CompiledRule& rule)
{
    const WordTag tag;
    withLogic<WordTag>(rule, [&](auto&& logic) HWY_ATTR {
        for (Plate* plate : plates) {
            SquareVectors vectors = withRim(*plate);
            for (int generation = 0; generation < Dish::stride; ++generation)
                vectors = stepped(vectors, logic);
            alignas(64) std::array<std::uint64_t, 8> changed{};
            forEachVector([&](std::size_t part, std::size_t row, std::size_t word) HWY_ATTR {
                const Words next = hn::And(vectors[part][row], hn::Load(tag, &ownCells[word % 8]));
                hn::Store(next, tag, &plate->next[word]);
                const Words differs = hn::Xor(next, hn::Load(tag, &plate->rows[word]));
                hn::Store(hn::Or(differs, hn::Load(tag, &changed[word % 8])), tag, &changed[word % 8]);
            });
            plate->woken = wokenBy(changed);
        }
    });
    for (Plate* plate : plates)
        forEachVector([&](std::size_t, std::size_t, std::size_t word) HWY_ATTR {
            hn::Store(hn::Load(tag, &plate->next[word]), tag, &plate->rows[word]);
        });
}

void findEnvelopeOnTarget(const Plate& plate, const CompiledRule& rule, int generations,
                          Plate::Rows& envelope)
{
    const WordTag tag;
    envelope = plate.rows;
    withLogic<WordTag>(rule, [&](auto&& logic) HWY_ATTR {
        SquareVectors vectors = withRim(plate);
        for (int generation = 1; generation < generations; ++generation) {
            vectors = stepped(vectors, logic);
            forEachVector([&](std::size_t part, std::size_t row, std::size_t word) HWY_ATTR {
                hn::StoreU(hn::OrAnd(hn::LoadU(tag, &envelope[word]), vectors[part][row],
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
HWY_EXPORT(findEnvelopeOnTarget);
HWY_EXPORT(countCellsOnTarget);

void runPlates(std::span<Plate* const> plates, const CompiledRule& rule)
{
    HWY_DYNAMIC_DISPATCH(runPlatesOnTarget)(plates, rule);
}

void findEnvelope(const Plate& plate, const CompiledRule& rule, int generations, Plate::Rows& envelope)
{
    HWY_DYNAMIC_DISPATCH(findEnvelopeOnTarget)(plate, rule, generations, envelope);
}

int countCells(const Plate::Rows& rows)
{
    return HWY_DYNAMIC_DISPATCH(countCellsOnTarget)(rows);
}

} // namespace gridcade::life
#endif
