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

struct CellChange {
    Cell at;
    State state;
};

/// How the cells of a second pattern go onto a first.
enum class Combine : std::uint8_t {
    Or,      ///< They cover it.
    Xor,     ///< As Or, but equal states cancel.
    And,     ///< The first stays only under them.
    Without, ///< The first stays only outside them.
};

struct Node;
using NodePointer = std::shared_ptr<const Node>;

/// An immutable plane of cells: a quadtree of blocks, in which equal parts, copies and edits share nodes.
/// "Live" means any state but 0. Unless it says otherwise, a function takes time by the number of nodes,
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
    /// How many squares of 2^shift cells a side, a block or larger, have a live cell.
    Population squares(int shift) const;
    /// The memory that it holds, some of which other Cells may share.
    std::size_t bytes() const;

    /// These three take time by the area that has live cells, so look at population() first.
    /// The blocks that have a live cell, in reading order.
    std::vector<PlacedBlock> blocks() const;
    void forEachBlock(const std::function<void(Cell at, const Planes&)>& visit) const;
    void forEachAlive(const std::function<void(Cell)>& visit) const;

    /// A pixel is a square of 2^shift cells a side, and the picture's top-left is the square `corner`; see
    /// squareOf(). It gets its cell's state, or when it covers many, 1 if any is live. The picture must start
    /// blank. Time grows with the picture, not the pattern.
    void draw(Grid<std::uint8_t>& picture, Cell corner, int shift) const;

    /// Whether a tree of these blocks would be within the memory limit.
    static bool fitInMemory(std::span<const PlacedBlock> blocks);
    /// A copy in which these blocks replace what was there.
    Cells withBlocks(std::span<const PlacedBlock> blocks) const;
    Cells with(std::span<const CellChange> changes) const;
    Cells clipped(const Rect& area) const;
    Cells without(const Rect& area) const;
    /// State 0 must stay 0.
    Cells recoloured(const std::array<State, mostStates>& newStates) const;

    /// These fail if the result would pass the edge of the plane or the memory limit.
    Result<Cells> combined(const Cells& other, Combine how) const;
    Result<Cells> moved(Cell offset) const;
    /// A quarter turn clockwise about the origin: (x, y) goes to (-y, x).
    Result<Cells> turned() const;
    /// (x, y) goes to (-x, y).
    Result<Cells> flippedAcross() const;
    /// (x, y) goes to (x, -y).
    Result<Cells> flippedDown() const;

    bool operator==(const Cells& other) const;

    /// For engines and formats; see tree.h.
    const NodePointer& root() const { return m_root; }

private:
    NodePointer m_root;
};

} // namespace gridcade::life
