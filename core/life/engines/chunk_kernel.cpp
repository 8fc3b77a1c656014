#include "core/life/engines/kernels.h"

#include "core/life/engines/state_kernel.h"

#include <QtEndian>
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

/// The widest vectors hold two tiles, of which the upper has an even number. If only one of them is awake,
/// the other comes out as it was.
using Tag = hn::CappedTag<std::uint32_t, GRIDCADE_HAS_AVX512 ? 2 * lanesPerTile : lanesPerTile>;
using Bits = hn::Vec<Tag>;
constexpr int lanes = hn::MaxLanes(Tag());
constexpr bool takesPairs = lanes > lanesPerTile;

/// Returns the first tile of each vector that holds any of these.
constexpr TileMask firstTilesOf(TileMask tiles)
{
    return takesPairs ? (tiles | tiles >> 1) & 0x5555555555555555 : tiles;
}

/// Keeps a byte for each tile, with a bit for each lane that changed. Turning these into masks of tiles once
/// for the chunk is far quicker than doing it for each tile.
class ChangeNotes {
public:
    HWY_INLINE void note(int tile, Bits changed, Bits inFirstGroup, Bits inLastGroup)
    {
        noteLanes(&m_any[tile], changed, ~0U);
        noteLanes(&m_top[tile], inFirstGroup, ~0U);
        noteLanes(&m_bottom[tile], inLastGroup, ~0U);
        noteLanes(&m_left[tile], changed, 1);
        noteLanes(&m_right[tile], changed, 1U << 31);
    }

    HWY_INLINE Changes changes() const
    {
        constexpr std::uint8_t lastLane = 1 << (std::min(lanes, lanesPerTile) - 1);
        return {tilesWith(m_any, 0xFF), tilesWith(m_top, 1), tilesWith(m_bottom, lastLane),
                tilesWith(m_left, 0xFF), tilesWith(m_right, 0xFF)};
    }

private:
    using Bytes = std::array<std::uint8_t, 64>;

    static HWY_INLINE void noteLanes(std::uint8_t* to, Bits bits, std::uint32_t columns)
    {
        std::array<std::uint8_t, 8> bytes{};
        hn::StoreMaskBits(Tag(), hn::Ne(hn::And(bits, hn::Set(Tag(), columns)), hn::Zero(Tag())),
                          bytes.data());
        std::copy_n(bytes.data(), takesPairs ? 2 : 1, to);
    }

    static HWY_INLINE TileMask tilesWith(const Bytes& notes, std::uint8_t wanted)
    {
        const hn::CappedTag<std::uint8_t, 64> tag;
        TileMask tiles = 0;
        for (std::size_t tile = 0; tile < notes.size(); tile += hn::Lanes(tag)) {
            std::array<std::uint8_t, 8> bytes{};
            hn::StoreMaskBits(
                tag, hn::Ne(hn::And(hn::Load(tag, &notes[tile]), hn::Set(tag, wanted)), hn::Zero(tag)),
                bytes.data());
            tiles |= qFromLittleEndian<TileMask>(bytes.data()) << tile;
        }
        return tiles;
    }

    alignas(64) Bytes m_any{};
    Bytes m_top{};
    Bytes m_bottom{};
    Bytes m_left{};
    Bytes m_right{};
};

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
    /// With fewer chunks than this, fetching costs more than it saves.
    static constexpr std::size_t chunksInCache = 400;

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
#if HWY_TARGET != HWY_SCALAR && !GRIDCADE_HAS_AVX512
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

template <typename Logic>
constexpr bool watchesColumns = std::is_same_v<Logic, TableLogic<Tag>> && !takesPairs;

/// Steps the given tiles of a chunk. Reports how the result differs from what it overwrote: the tiles two
/// generations before.
template <bool hasManyStates, bool crossesEdge, typename Logic>
HWY_INLINE void stepTiles(const Chunk& chunk, TileMask tiles, const CompiledRule& rule, Logic& logic,
                          std::size_t phase, ChangeNotes& notes, Lookahead& ahead,
                          std::optional<ColumnWatch>& watch)
{
    constexpr bool byTable = watchesColumns<Logic>;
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
        const Strip<Tag, ChunkLayout, true> strip{column == 0 ? farWest : centre - ChunkLayout::columnSize,
                                                  centre,
                                                  column == 7 ? farEast : centre + ChunkLayout::columnSize};
        std::uint32_t* out = results + column * ChunkLayout::columnSize;
        if constexpr (byTable)
            logic.columns = watch->columnsOf(tile);
        Bits changed = hn::Zero(tag);
        Bits inFirstGroup = changed;
        Bits inLastGroup = changed;
        for (int lane = 0; lane < lanesPerTile; lane += lanes) {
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
                        inFirstGroup = hn::Or(inFirstGroup, differs);
                    if (group == 3 && lane + lanes >= lanesPerTile)
                        inLastGroup = hn::Or(inLastGroup, differs);
                    hn::Store(next, tag, out + word);
                });
        }
        if constexpr (byTable)
            watch->record(tile, changed, hn::GetLane(inFirstGroup), hn::ExtractLane(inLastGroup, lanes - 1));
        notes.note(tile, changed, inFirstGroup, inLastGroup);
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
            ahead = {chunks[i + 1], chunks.size() > Lookahead::chunksInCache ? coming : 0};
        }
        if (awake == 0 && chunk->outcomes[phase ^ 1].changed == 0)
            continue;
        ChangeNotes notes;
        std::optional<ColumnWatch> watch;
        if constexpr (watchesColumns<Logic>)
            watch.emplace(*chunk, phase);
        const TileMask onEdge = firstTilesOf(awake) & firstTilesOf(chunk->crossing | ~chunk->inside);
        stepTiles<hasManyStates, false>(*chunk, firstTilesOf(awake) & ~onEdge, rule, logic, phase, notes,
                                        ahead, watch);
        if (HWY_UNLIKELY(onEdge != 0))
            stepTiles<hasManyStates, true>(*chunk, onEdge, rule, logic, phase, notes, ahead, watch);
        const Changes changes = notes.changes();
        if (watch)
            watch->finish(changes);
        chunk->record(phase ^ 1, changes, rule.planes);
    }
}

void stepChunksOnTarget(std::span<Chunk* const> chunks, const CompiledRule& rule, std::size_t phase)
{
    withLogic<Tag>(rule, [&](auto&& logic) HWY_ATTR {
        if (rule.planes == 1)
            stepEach<false>(chunks, rule, logic, phase);
        else
            stepEach<true>(chunks, rule, logic, phase);
    });
}

std::int64_t countTileOnTarget(const Chunk& chunk, std::size_t phase, int tile, int planes)
{
    const std::uint32_t* words =
        chunk.words[phase] + tile / 8 * ChunkLayout::columnSize + tile % 8 * lanesPerTile;
    std::int64_t count = 0;
    for (const int group : ChunkLayout::group) {
        for (int lane = 0; lane < lanesPerTile; lane += 2) {
            std::uint64_t occupied = 0;
            for (int plane = 0; plane < planes; ++plane)
                occupied |=
                    qFromUnaligned<std::uint64_t>(words + plane * ChunkLayout::planeSize + group + lane);
            count += __builtin_popcountll(occupied);
        }
    }
    return count;
}

} // namespace gridcade::life::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace gridcade::life {

HWY_EXPORT(stepChunksOnTarget);
HWY_EXPORT(countTileOnTarget);

std::int64_t countTile(const Chunk& chunk, std::size_t phase, int tile, int planes)
{
    return HWY_DYNAMIC_DISPATCH(countTileOnTarget)(chunk, phase, tile, planes);
}

void stepChunks(std::span<Chunk* const> chunks, const CompiledRule& rule, std::size_t phase)
{
    if (rule.stateRule)
        stepChunksByState(chunks, rule, phase);
    else
        HWY_DYNAMIC_DISPATCH(stepChunksOnTarget)(chunks, rule, phase);
}

} // namespace gridcade::life
#endif
