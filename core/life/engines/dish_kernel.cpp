// Each generation spoils the outermost ring of a plate's rim, so its own cells stay right for eight.
#include "core/life/engines/dish.h"

#include "core/life/engines/chunk.h"

#include <bit>

// Highway includes this file again for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/life/engines/dish_kernel.cpp"
#include <hwy/foreach_target.h>

#include "core/life/engines/logic_inl.h"

HWY_BEFORE_NAMESPACE();
namespace gridcade::life::HWY_NAMESPACE {

using WordTag = hn::CappedTag<std::uint64_t, 8>;
using Words = hn::Vec<WordTag>;
constexpr std::size_t wordLanes = hn::MaxLanes(WordTag());

constexpr std::uint64_t allBits = ~std::uint64_t{0};
constexpr std::uint64_t ownColumns = allBits >> 2 * Plate::rim << Plate::rim;
/// Of each eight words, the first and the last belong to the rim.
alignas(64) constexpr std::array<std::uint64_t, 8> ownCells{0, ownColumns, ownColumns, ownColumns, ownColumns, ownColumns, ownColumns, 0};
alignas(64) constexpr std::array<std::uint64_t, 8> rimAbove{allBits};
alignas(64) constexpr std::array<std::uint64_t, 8> rimBelow{0, 0, 0, 0, 0, 0, 0, allBits};

/// Holds one generation of a plate and its rim, as eight vectors for each part of eight words.
using PlateVectors = std::array<std::array<Words, 8>, 8 / wordLanes>;

template <typename Visit>
HWY_INLINE void forEachVector(const Visit& visit)
{
    for (std::size_t part = 0; part < 8 / wordLanes; ++part) {
#pragma GCC unroll 8
        for (std::size_t row = 0; row < 8; ++row)
            visit(part, row, 8 * row + part * wordLanes);
    }
}

HWY_INLINE PlateVectors withRim(const Plate& plate)
{
    const WordTag tag;
    PlateVectors vectors;
    forEachVector([&](std::size_t part, std::size_t row, std::size_t word) HWY_ATTR {
        const auto column = [&](Way above, const Plate& middle, Way below) HWY_ATTR {
            const Words north = hn::LoadU(tag, plate.neighbours[above]->rows.data() + word + 6);
            const Words south = hn::LoadU(tag, plate.neighbours[below]->rows.data() + word - 6);
            return hn::OrAnd(hn::OrAnd(hn::Load(tag, &middle.rows[word]), north, hn::Load(tag, &rimAbove[word % 8])),
                             south, hn::Load(tag, &rimBelow[word % 8]));
        };
        vectors[part][row] = hn::Or3(hn::ShiftRight<Plate::side>(column(NorthWest, *plate.neighbours[West], SouthWest)),
                                     column(North, plate, South),
                                     hn::ShiftLeft<Plate::side>(column(NorthEast, *plate.neighbours[East], SouthEast)));
    });
    return vectors;
}

/// Returns the words that start `offset` lanes further on in this row. What comes in from outside is spoilt anyway.
template <int offset>
HWY_INLINE Words slid(const PlateVectors& vectors, std::size_t part, std::size_t row)
{
    const Words beside = vectors[(part + vectors.size() + offset) % vectors.size()][row];
#if HWY_TARGET == HWY_SCALAR
    return beside;
#else
    const WordTag tag;
    const Words own = vectors[part][row];
    static constexpr auto order = [] {
        std::array<std::int64_t, wordLanes> lanes{};
        for (std::size_t lane = 0; lane < wordLanes; ++lane)
            lanes[lane] = static_cast<std::int64_t>((lane + wordLanes + offset) % wordLanes);
        return lanes;
    }();
    const auto first = hn::FirstN(tag, offset > 0 ? 1 : wordLanes - 1);
    const Words both = offset > 0 ? hn::IfThenElse(first, beside, own) : hn::IfThenElse(first, own, beside);
    return hn::TableLookupLanes(vectors.size() == 1 ? own : both, hn::SetTableIndices(tag, order.data()));
#endif
}

template <typename Logic>
HWY_INLINE PlateVectors stepped(const PlateVectors& now, Logic& logic)
{
    const auto row = [](Words cell) HWY_ATTR { return Row<Words>{hn::Add(cell, cell), cell, hn::ShiftRight<1>(cell)}; };
    PlateVectors next;
    for (std::size_t part = 0; part < now.size(); ++part) {
        const auto& own = now[part];
        const auto upper = logic({row(slid<-1>(now, part, 7)), row(own[0]), row(own[1]), row(own[2]), row(own[3]), row(own[4])});
        const auto lower = logic({row(own[3]), row(own[4]), row(own[5]), row(own[6]), row(own[7]), row(slid<1>(now, part, 0))});
        next[part] = {upper[0], upper[1], upper[2], upper[3], lower[0], lower[1], lower[2], lower[3]};
    }
    return next;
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
    return bit(top, North) | bit(top & east, NorthEast) | bit(any & east, East) | bit(bottom & east, SouthEast) |
           bit(bottom, South) | bit(bottom & west, SouthWest) | bit(any & west, West) | bit(top & west, NorthWest) | bit(any, Itself);
}

void runPlatesOnTarget(std::span<Plate* const> plates, const CompiledRule& rule)
{
    const WordTag tag;
    withLogic<WordTag>(rule, [&](auto&& logic) HWY_ATTR {
        for (Plate* plate : plates) {
            PlateVectors vectors = withRim(*plate);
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
        forEachVector([&](std::size_t, std::size_t, std::size_t word) HWY_ATTR { hn::Store(hn::Load(tag, &plate->next[word]), tag, &plate->rows[word]); });
}

void findEnvelopeOnTarget(const Plate& plate, const CompiledRule& rule, int generations, Plate::Rows& envelope)
{
    const WordTag tag;
    envelope = plate.rows;
    withLogic<WordTag>(rule, [&](auto&& logic) HWY_ATTR {
        PlateVectors vectors = withRim(plate);
        for (int generation = 1; generation < generations; ++generation) {
            vectors = stepped(vectors, logic);
            forEachVector([&](std::size_t part, std::size_t row, std::size_t word) HWY_ATTR {
                hn::StoreU(hn::OrAnd(hn::LoadU(tag, &envelope[word]), vectors[part][row], hn::Load(tag, &ownCells[word % 8])), tag, &envelope[word]);
            });
        }
    });
}

int countCellsOnTarget(std::span<const std::uint64_t> words)
{
    int count = 0;
    for (const std::uint64_t word : words)
        count += __builtin_popcountll(word);
    return count;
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

int countCells(std::span<const std::uint64_t> words)
{
    return HWY_DYNAMIC_DISPATCH(countCellsOnTarget)(words);
}

} // namespace gridcade::life
#endif
