#pragma once

#include "core/life/engines/law.h"

namespace gridcade::life {

/// How a column of rows, each a word of 32 cells, lies in memory. Rows are dealt in turn to four groups, so
/// the rows above and below a vector's lanes are the same lanes of other vectors. Only the first and last
/// groups need a load one word off, and at the column's ends that finds a copy of the row beyond.
template <int rows, int columns>
struct Striping {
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

/// Indexes into eightWays.
enum Way : std::uint8_t { North, NorthEast, East, SouthEast, South, SouthWest, West, NorthWest, Itself };

constexpr std::size_t opposite(std::size_t way)
{
    return (way + 4) % 8;
}

/// A chunk is 8 by 8 tiles, and a tile is a block of cells. Tile (x, y) is bit 8x + y.
using Tiles = std::uint64_t;
constexpr Tiles topTiles = 0x0101010101010101;
constexpr Tiles bottomTiles = topTiles << 7;

constexpr int chunkShift = blockShift + 3;
constexpr int chunkSide = 1 << chunkShift;
using ChunkLayout = Striping<chunkSide, 8>;

/// The tiles in which a step changed anything, and in which it changed each edge.
struct Changes {
    Tiles any = 0;
    Tiles top = 0;
    Tiles bottom = 0;
    Tiles left = 0;
    Tiles right = 0;
};

/// The tiles that touch the changes, in each neighbouring chunk and then in the chunk itself.
using Wakes = std::array<Tiles, 9>;

/// The tiles, with those above and below them that their top and bottom edges touch.
constexpr Tiles withCorners(Tiles side, const Changes& changes)
{
    return side | (side & changes.top & ~topTiles) >> 1 | (side & changes.bottom & ~bottomTiles) << 1;
}

Q_ALWAYS_INLINE constexpr Wakes wakesOf(const Changes& changes)
{
    const auto [any, top, bottom, left, right] = changes;
    const Tiles north = (top | (top & left) >> 8 | (top & right) << 8) & topTiles;
    const Tiles south = (bottom | (bottom & left) >> 8 | (bottom & right) << 8) & bottomTiles;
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

/// Which columns of a chunk's tiles touch its changes. Only laws by table are slow enough to be worth it.
struct ChangedColumns {
    /// By changes in the tile, and in those above and below it.
    std::array<std::uint32_t, 64> columns{};
    /// The tiles of which the first column does, and the last, and all.
    Tiles first = 0;
    Tiles last = 0;
    Tiles all = 0;
};

/// A square of the plane at two generations, the even one and the odd one. Arrays of two go by that phase.
struct alignas(64) Chunk {
    /// What the step that wrote a phase did to it, against two generations before.
    struct alignas(64) Outcome {
        Wakes wakes{};
        Tiles changed = 0;
        Tiles unsaved = 0;
    };

    std::array<Outcome, 2> outcomes;
    std::array<ChangedColumns, 2> changedColumns;
    /// A missing neighbour is the map's shared empty chunk.
    std::array<Chunk*, 8> neighbours{};
    /// Each is the planes one after another.
    std::array<std::uint32_t*, 2> words{};
    /// The tiles that have cells of the grid, that are partly outside it, and that have cells on its edge.
    Tiles inside = 0;
    Tiles crossing = 0;
    Tiles onEdge = 0;
    /// The grid, counted from the chunk's top-left and cut to it.
    Rect grid;
    Cell at;
    std::uint64_t listedFor = 0;

    Tiles awake(std::size_t phase) const
    {
        Tiles tiles = outcomes[phase].wakes[Itself];

#pragma GCC unroll 8
        for (std::size_t way = 0; way < neighbours.size(); ++way)
            tiles |= neighbours[way]->outcomes[phase].wakes[opposite(way)];
        return tiles & inside;
    }

    /// Adds changes that came from outside a step.
    void disturb(std::size_t phase, Tiles tiles);
    /// Gives the chunks above and below their copies of this one's first and last rows.
    void shareTop(std::size_t phase, int planes) const;
    void shareBottom(std::size_t phase, int planes) const;
};

} // namespace gridcade::life
