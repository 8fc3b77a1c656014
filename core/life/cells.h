#pragma once

#include "core/base/error.h"
#include "core/grid/grid.h"
#include "core/life/block.h"

#include <functional>
#include <memory>
#include <optional>
#include <span>

namespace gridcade::life {

constexpr std::size_t memoryLimit = std::size_t{2} << 30;
QString tooLargeForMemory(std::size_t limit = memoryLimit);
QString tooFarFromOrigin();

__extension__ using Population = unsigned __int128;
QString toDecimal(Population population);

/// This is wide enough that no count or coordinate can overflow before it is checked.
__extension__ using WideInteger = __int128;

struct CellChange {
    Cell at;
    State state;
};

/// How the cells of a second pattern go onto a first.
enum class Combine : std::uint8_t {
    Or,      ///< The second pattern's cells cover the first's.
    Xor,     ///< This is like Or, but equal states cancel.
    And,     ///< The first pattern stays only under the second's cells.
    Without, ///< The first pattern stays only outside the second's cells.
};

struct Node;
using NodePointer = std::shared_ptr<const Node>;

/// An immutable plane of cells: a quadtree of blocks, in which equal parts, copies and edits share nodes.
/// "Live" means any state but 0. Unless it says otherwise, a function's time grows with the number of nodes,
/// which for a macrocell pattern is far less than its cells.
class Cells {
public:
    Cells() = default;
    explicit Cells(NodePointer root) : m_root(std::move(root)) {}
    static Cells filled(const Rect& area, State state);

    bool isEmpty() const { return !m_root; }
    Population population() const;
    std::optional<Rect> bounds() const;
    State stateAt(Cell cell) const;
    bool isAlive(Cell cell) const { return stateAt(cell) != 0; }
    Planes blockAt(Cell at) const;
    /// Counts the squares of 2^shift cells a side that have a live cell. A square must be a block or larger.
    Population squares(int shift) const;
    /// Returns the memory that the tree holds, some of which other Cells may share.
    std::size_t bytes() const;

    /// The time of these three grows with the area that has live cells, so look at population() first.
    /// blocks() returns those that have a live cell, in reading order.
    std::vector<PlacedBlock> blocks() const;
    void forEachBlock(const std::function<void(Cell at, const Planes&)>& visit) const;
    void forEachAlive(const std::function<void(Cell)>& visit) const;

    /// A pixel is a square of 2^shift cells a side, and the picture's top-left is the square `corner`; see
    /// squareOf(). A pixel gets its cell's state, or when it covers many, 1 if any is live. The picture must
    /// start blank. Time grows with the picture, not the pattern.
    void draw(Grid<std::uint8_t>& picture, Cell corner, int shift) const;

    /// Returns whether a tree of these blocks would be within the memory limit.
    static bool fitInMemory(std::span<const PlacedBlock> blocks);
    /// Returns a copy in which these blocks replace what was there.
    Cells withBlocks(std::span<const PlacedBlock> blocks) const;
    Cells with(std::span<const CellChange> changes) const;
    Cells clipped(const Rect& area) const;
    Cells without(const Rect& area) const;
    /// Replaces each state with its entry in `newStates`. State 0 must stay 0.
    Cells recoloured(const std::array<State, mostStates>& newStates) const;

    /// These fail if the result would pass the edge of the plane or the memory limit.
    Result<Cells> combined(const Cells& other, Combine how) const;
    Result<Cells> moved(Cell offset) const;
    /// Turns a quarter clockwise about the origin: (x, y) goes to (-y, x).
    Result<Cells> turned() const;
    /// (x, y) goes to (-x, y).
    Result<Cells> flippedAcross() const;

    bool operator==(const Cells& other) const;

    /// Engines and formats work on the tree itself; see tree.h.
    const NodePointer& root() const { return m_root; }

private:
    NodePointer m_root;
};

} // namespace gridcade::life
