#include "core/life/engines/kernels.h"

#include <bit>

// Highway includes this file again for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/life/engines/chunk_kernel.cpp"
#include <hwy/foreach_target.h>

#include "core/life/engines/logic_inl.h"

#include <hwy/cache_control.h>

HWY_BEFORE_NAMESPACE();
namespace gridcade::life::HWY_NAMESPACE {

constexpr int lanesPerTile = blockSide / 4;

/// Returns which cells of one group lie in the grid, for the vector that starts at this lane of this column.
HWY_INLINE Bits gridMask(const Rect& grid, int column, int lane, int group)
{
    const hn::RebindToSigned<Tag> numbers;
    const int left = std::max(static_cast<int>(grid.left) - column * blockSide, 0);
    const int right = std::min(static_cast<int>(grid.right) - column * blockSide, blockSide - 1);
    const auto row = hn::Add(hn::ShiftLeft<2>(hn::Iota(numbers, 0)), hn::Set(numbers, 4 * lane + group));
    const auto isOutside = hn::Or(hn::Lt(row, hn::Set(numbers, static_cast<int>(grid.top))),
                                  hn::Gt(row, hn::Set(numbers, static_cast<int>(grid.bottom))));
    return hn::IfThenZeroElse(hn::RebindMask(Tag(), isOutside),
                              hn::Set(Tag(), (~0U << left) & (~0U >> (blockSide - 1 - right))));
}

/// Fetches the next chunk's tiles while this one's are computed. A large pattern does not fit the cache, and
/// tiles wake in no order that the processor could guess.
struct Lookahead {
    const Chunk* chunk = nullptr;
    TileMask tiles = 0;

    HWY_INLINE void fetchOne()
    {
        if (tiles == 0)
            return;
        const int tile = std::countr_zero(tiles);
        // A cache line holds two tiles' worth of a group.
        tiles &= ~(TileMask{3} << (tile & ~1));
        const int word = tile / 8 * ChunkLayout::columnSize + tile % 8 * lanesPerTile;
#pragma GCC unroll 4
        for (const int group : ChunkLayout::group) {
            hwy::Prefetch(chunk->words[0] + word + group);
            hwy::Prefetch(chunk->words[1] + word + group);
        }
    }
};

/// Narrows a rule that runs by table to the columns that can change, and records which those will be next
/// time.
class ColumnWatch {
public:
    ColumnWatch(Chunk& chunk, std::size_t phase)
        : m_before(chunk.changedColumns[phase]), m_after(chunk.changedColumns[phase ^ 1])
    {
        m_after = {};
        const auto from = [&](Way way) {
            return chunk.neighbours[way]->outcomes[phase].wakes[opposite(way)];
        };
        m_first = m_before.first | from(NorthWest) | from(West) | from(SouthWest);
        m_last = m_before.last | from(NorthEast) | from(East) | from(SouthEast);
        m_all = m_before.all | from(North) | from(South);
    }

    std::uint32_t columnsOf(int tile) const
    {
        const std::uint32_t changed = m_before.columns[tile];
        const auto has = [tile](TileMask tiles) { return static_cast<std::uint32_t>(tiles >> tile & 1); };
        return changed | changed << 1 | changed >> 1 | has(m_first) | has(m_last) << 31 | (0 - has(m_all));
    }

    HWY_INLINE void record(int tile, Bits changed, std::uint32_t top, std::uint32_t bottom)
    {
#if HWY_TARGET != HWY_SCALAR
        changed = hn::Or(changed, hn::Reverse(Tag(), changed));
        changed = hn::Or(changed, hn::Shuffle1032(changed));
        changed = hn::Or(changed, hn::Shuffle2301(changed));
#endif
        m_after.columns[tile] |= hn::GetLane(changed);
        m_after.columns[tile - (tile % 8 == 0 ? 0 : 1)] |= top;
        m_after.columns[tile + (tile % 8 == 7 ? 0 : 1)] |= bottom;
    }

    void finish(const Changes& changes)
    {
        m_after.first = withCorners(changes.right, changes) << 8;
        m_after.last = withCorners(changes.left, changes) >> 8;
    }

private:
    const ChangedColumns& m_before;
    ChangedColumns& m_after;
    TileMask m_first;
    TileMask m_last;
    TileMask m_all;
};

/// Steps the given tiles of a chunk. Reports how the result differs from what it overwrote: the tiles two
/// generations before.
template <bool hasManyStates, bool crossesEdge, typename Logic>
HWY_INLINE void stepTiles(const Chunk& chunk, TileMask tiles, const CompiledRule& rule, Logic& logic,
                          std::size_t phase, Changes& changes, Lookahead& ahead,
                          std::optional<ColumnWatch>& watch)
{
    constexpr bool byTable = std::is_same_v<Logic, TableLogic>;
    const Tag tag;
    const std::uint32_t* words = chunk.words[phase];
    const std::uint32_t* farWest = chunk.neighbours[West]->words[phase] + 7 * ChunkLayout::columnSize;
    const std::uint32_t* farEast = chunk.neighbours[East]->words[phase];
    std::uint32_t* results = chunk.words[phase ^ 1];
    for (; tiles != 0; tiles &= tiles - 1) {
        ahead.fetchOne();
        const int tile = std::countr_zero(tiles);
        const int column = tile / 8;
        const int first = tile % 8 * lanesPerTile;
        const std::uint32_t* centre = words + column * ChunkLayout::columnSize;
        const Strip<ChunkLayout, true> strip{column == 0 ? farWest : centre - ChunkLayout::columnSize, centre,
                                             column == 7 ? farEast : centre + ChunkLayout::columnSize};
        std::uint32_t* out = results + column * ChunkLayout::columnSize;
        if constexpr (byTable)
            logic.columns = watch->columnsOf(tile);
        Bits changed = hn::Zero(tag);
        std::uint32_t top = 0;
        std::uint32_t bottom = 0;
        for (int lane = 0; lane < lanesPerTile; lane += static_cast<int>(hn::Lanes(tag))) {
            strip.template step<hasManyStates>(
                rule, logic, first + lane, [&](int word, int group, Bits next) HWY_ATTR {
                    const Bits old = hn::Load(tag, out + word);
                    Bits differs = hn::Xor(next, old);
                    if constexpr (crossesEdge)
                        differs = hn::And(differs, gridMask(chunk.grid, column, first + lane, group));
                    if constexpr (byTable)
                        differs = hn::And(differs, hn::Set(tag, logic.columns));
                    if constexpr (crossesEdge || byTable)
                        next = hn::Xor(old, differs);
                    changed = hn::Or(changed, differs);
                    if (group == 0 && lane == 0)
                        top |= hn::GetLane(differs);
                    const std::size_t last = word + hn::Lanes(tag) - 1;
                    const std::uint32_t before = out[last];
                    hn::Store(next, tag, out + word);
                    if (group == 3 && lane + hn::Lanes(tag) == lanesPerTile)
                        bottom |= before ^ out[last];
                });
        }
        if constexpr (byTable)
            watch->record(tile, changed, top, bottom);
        const hn::RebindToSigned<Tag> numbers;
        const auto hasTopBit = [&](Bits bits) HWY_ATTR {
            return !hn::AllFalse(numbers, hn::Lt(hn::BitCast(numbers, bits), hn::Zero(numbers)));
        };
        const auto mark = [tile](bool isSet) { return static_cast<TileMask>(isSet) << tile; };
        changes.any |= mark(!hn::AllTrue(tag, hn::Eq(changed, hn::Zero(tag))));
        changes.top |= mark(top != 0);
        changes.bottom |= mark(bottom != 0);
        changes.left |= mark(hasTopBit(hn::ShiftLeft<31>(changed)));
        changes.right |= mark(hasTopBit(changed));
    }
}

template <bool hasManyStates, typename Logic>
HWY_NOINLINE void stepEach(std::span<Chunk* const> chunks, const CompiledRule& rule, Logic& logic,
                           std::size_t phase)
{
    TileMask coming = chunks.empty() ? 0 : chunks.front()->awake(phase);
    for (std::size_t i = 0; i < chunks.size(); ++i) {
        Chunk* chunk = chunks[i];
        const TileMask awake = coming;
        Lookahead ahead;
        if (i + 1 < chunks.size()) {
            coming = chunks[i + 1]->awake(phase);
            ahead = {chunks[i + 1], coming};
        }
        Chunk::Outcome& outcome = chunk->outcomes[phase ^ 1];
        if (awake == 0 && outcome.changed == 0)
            continue;
        Changes changes;
        std::optional<ColumnWatch> watch;
        if constexpr (std::is_same_v<Logic, TableLogic>)
            watch.emplace(*chunk, phase);
        stepTiles<hasManyStates, false>(*chunk, awake & ~chunk->crossing, rule, logic, phase, changes, ahead,
                                        watch);
        if (HWY_UNLIKELY((awake & chunk->crossing) != 0))
            stepTiles<hasManyStates, true>(*chunk, awake & chunk->crossing, rule, logic, phase, changes,
                                           ahead, watch);
        if (watch)
            watch->finish(changes);
        outcome.wakes = wakesOf(changes);
        outcome.changed = changes.any;
        outcome.unsaved |= changes.any;
        if ((changes.top & topTiles) != 0)
            chunk->shareTop(phase ^ 1, rule.planes);
        if ((changes.bottom & bottomTiles) != 0)
            chunk->shareBottom(phase ^ 1, rule.planes);
    }
}

void stepChunksOnTarget(std::span<Chunk* const> chunks, const CompiledRule& rule, std::size_t phase)
{
    withLogic(rule, [&](auto&& logic) HWY_ATTR {
        if (rule.planes == 1)
            stepEach<false>(chunks, rule, logic, phase);
        else
            stepEach<true>(chunks, rule, logic, phase);
    });
}

} // namespace gridcade::life::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace gridcade::life {

HWY_EXPORT(stepChunksOnTarget);

void stepChunks(std::span<Chunk* const> chunks, const CompiledRule& rule, std::size_t phase)
{
    HWY_DYNAMIC_DISPATCH(stepChunksOnTarget)(chunks, rule, phase);
}

} // namespace gridcade::life
#endif
