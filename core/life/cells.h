#pragma once

#include "core/grid/grid.h"

#include <QString>
#include <functional>
#include <memory>
#include <optional>
#include <span>

namespace gridcade::life {

/// Coordinates and generations reach this far either way.
constexpr std::int64_t farthest = std::int64_t{1} << 62;
constexpr Rect wholePlane{-farthest, -farthest, farthest, farthest};

constexpr int blockShift = 5;
constexpr int blockSide = 1 << blockShift;
/// Row by row; bit 0 is the leftmost cell.
using Block = std::array<std::uint32_t, blockSide>;

struct PlacedBlock {
    Cell at; ///< Counted in blocks.
    Block rows;

    Cell origin() const { return at * blockSide; }
};

constexpr Cell blockOf(Cell cell)
{
    return {cell.x >> blockShift, cell.y >> blockShift};
}

/// The cells of the block at `at` that lie in `area`.
Block maskOf(Cell at, const Rect& area);

__extension__ using Population = unsigned __int128;
QString toDecimal(Population population);

struct CellChange {
    Cell at;
    bool alive;
};

/// An immutable set of live cells: a quadtree of blocks whose copies and edits share all that they can.
class Cells {
public:
    Cells() = default;

    /// How many tree nodes these blocks would take; reorders them.
    static std::size_t nodesFor(std::span<PlacedBlock> blocks);
    /// A copy in which these blocks replace what was there; reorders them.
    Cells withBlocks(std::span<PlacedBlock> blocks) const;
    Cells with(std::span<const CellChange> changes) const;
    Cells clipped(const Rect& area) const;

    bool isEmpty() const { return !m_root; }
    Population population() const;
    std::optional<Rect> bounds() const;
    bool isAlive(Cell cell) const;
    Block blockAt(Cell at) const;
    /// The blocks that have a live cell, in reading order.
    std::vector<PlacedBlock> blocks() const;
    /// Calls `visit` for each live cell, a block at a time.
    void forEachAlive(const std::function<void(Cell)>& visit) const;

    /// Sets to 1 each pixel that covers a live cell. A pixel is 2^shift cells a side, and the
    /// picture's top-left is `corner` pixels from the origin. Time grows with the picture, not the pattern.
    void draw(Grid<std::uint8_t>& picture, Cell corner, int shift) const;

    bool operator==(const Cells& other) const;

    struct Node;

private:
    std::shared_ptr<const Node> m_root;
};

} // namespace gridcade::life
