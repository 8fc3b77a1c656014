#pragma once

#include "core/life/engines/compiled_rule.h"

namespace gridcade::life {

/// How a column of rows, each a word of 32 cells, lies in memory. Rows are dealt in turn to four groups, so
/// the rows above and below a vector's lanes are the same lanes of other vectors. Only the first and last
/// groups need a load one word off, and at the column's ends that finds a copy of the row beyond.
template <int rows, int columns>
struct StripedLayout {
    static constexpr int groupSize = rows / 4;
    /// Keeps the groups on cache lines.
    static constexpr int gap = 16;
    static constexpr std::array<int, 4> group{0, 2 * groupSize + gap, 3 * groupSize + gap, groupSize + gap};
    static constexpr int rowAbove = group[3] - 1;
    static constexpr int rowBelow = groupSize;
    static constexpr int columnSize = rows + gap;
    static constexpr int planeSize = columns * columnSize;

    static constexpr int wordOf(int row) { return group[row % 4] + row / 4; }
};

/// These are indexes into eightWays, and then one for the chunk itself.
enum Way : std::uint8_t { North, NorthEast, East, SouthEast, South, SouthWest, West, NorthWest, Itself };

constexpr std::size_t opposite(std::size_t way)
{
    return (way + 4) % 8;
}

/// A chunk is 8 by 8 tiles, and a tile is a block of cells. Tile (x, y) is bit 8x + y.
using TileMask = std::uint64_t;
constexpr TileMask topTiles = 0x0101010101010101;
constexpr TileMask bottomTiles = topTiles << 7;

constexpr int chunkShift = blockShift + 3;
constexpr int chunkSide = 1 << chunkShift;
using ChunkLayout = StripedLayout<chunkSide, 8>;

/// The tiles in which a step changed anything, and in which it changed each edge.
struct Changes {
    TileMask any = 0;
    TileMask top = 0;
    TileMask bottom = 0;
    TileMask left = 0;
    TileMask right = 0;

    /// Takes the columns of a tile that changed: in any row, in its first row, and in its last.
    void add(int tile, std::uint32_t columns, std::uint32_t inFirst, std::uint32_t inLast)
    {
        const auto mark = [tile](std::uint32_t bits) { return static_cast<TileMask>(bits != 0) << tile; };
        any |= mark(columns);
        top |= mark(inFirst);
        bottom |= mark(inLast);
        left |= mark(columns & 1);
        right |= mark(columns >> 31);
    }
};

/// The tiles that touch the changes, in each neighbouring chunk and then in the chunk itself.
using WakeMasks = std::array<TileMask, 9>;

/// Returns the tiles of `side`, and those above and below them that their changed top and bottom edges touch.
constexpr TileMask withCorners(TileMask side, const Changes& changes)
{
    return side | (side & changes.top & ~topTiles) >> 1 | (side & changes.bottom & ~bottomTiles) << 1;
}

Q_ALWAYS_INLINE constexpr WakeMasks wakesOf(const Changes& changes)
{
    const auto [any, top, bottom, left, right] = changes;
    const TileMask north = (top | (top & left) >> 8 | (top & right) << 8) & topTiles;
    const TileMask south = (bottom | (bottom & left) >> 8 | (bottom & right) << 8) & bottomTiles;
    return {north << 7,
            (top & right) >> 56 << 63 >> 56,
            withCorners(right, changes) >> 56,
            (bottom & right) >> 63,
            south >> 7,
            (bottom & left & 0x80) << 49,
            withCorners(left, changes) << 56,
            (top & left) << 63,
            withCorners(any, changes) | withCorners(left, changes) >> 8 | withCorners(right, changes) << 8};
}

/// Which columns of a chunk's tiles touch its changes. Only rules that run by table are slow enough for this
/// to pay.
struct ChangedColumns {
    /// For each tile, the columns that changed in it or in the rows just above and below it.
    std::array<std::uint32_t, 64> columns{};
    /// The tiles whose first column touches a change, whose last column does, and whose columns all do.
    TileMask first = 0;
    TileMask last = 0;
    TileMask all = 0;
};

/// A square of the plane at two generations, the even one and the odd one. Arrays of two go by that phase.
struct alignas(64) Chunk {
    /// What changed in the step that wrote a phase, compared with two generations before.
    struct alignas(64) Outcome {
        WakeMasks wakes{};
        TileMask changed = 0;
        TileMask unsaved = 0;
    };

    std::array<Outcome, 2> outcomes;
    std::array<ChangedColumns, 2> changedColumns;
    /// A missing neighbour is the map's shared empty chunk.
    std::array<Chunk*, 8> neighbours{};
    /// The words of each phase hold its planes one after another.
    std::array<std::uint32_t*, 2> words{};
    /// The tiles that have cells of the grid, that are partly outside it, and that have cells on its edge.
    TileMask inside = 0;
    TileMask crossing = 0;
    TileMask onEdge = 0;
    /// The grid, counted from the chunk's top-left and cut to it.
    Rect grid;
    Cell at;
    /// Each tile's population when the engine last counted it.
    std::array<std::array<std::uint16_t, 64>, 2> counts{};
    /// The number of the last plan that put this chunk on the engine's list.
    std::uint64_t listedFor = 0;

    TileMask awake(std::size_t phase) const
    {
        TileMask tiles = outcomes[phase].wakes[Itself];

#pragma GCC unroll 8
        for (std::size_t way = 0; way < neighbours.size(); ++way)
            tiles |= neighbours[way]->outcomes[phase].wakes[opposite(way)];
        return tiles & inside;
    }

    /// Notes what the step that wrote this phase has changed, and passes it on to the neighbours.
    Q_ALWAYS_INLINE void record(std::size_t phase, const Changes& changes, int planes)
    {
        Outcome& outcome = outcomes[phase];
        outcome.wakes = wakesOf(changes);
        outcome.changed = changes.any;
        outcome.unsaved |= changes.any;
        if ((changes.top & topTiles) != 0)
            shareTop(phase, planes);
        if ((changes.bottom & bottomTiles) != 0)
            shareBottom(phase, planes);
    }

    /// Adds changes that came from outside a step.
    void disturb(std::size_t phase, TileMask tiles);
    /// Gives the chunks above and below their copies of this one's first and last rows.
    void shareTop(std::size_t phase, int planes) const;
    void shareBottom(std::size_t phase, int planes) const;
};

} // namespace gridcade::life
