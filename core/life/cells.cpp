#include "core/life/cells.h"

#include "core/life/tree.h"
#include "core/life/tree_drawing.h"
#include "core/life/tree_editing.h"

#include <bit>
#include <unordered_set>

namespace gridcade::life {
namespace {

/// Returns which quarter of a node of this level holds the block.
std::size_t quarterOf(Cell block, int level)
{
    const auto half = [level](std::int64_t coordinate) {
        constexpr std::uint64_t signBit = std::uint64_t{1} << 63;
        const auto fromCorner = (static_cast<std::uint64_t>(coordinate) << blockShift) ^ signBit;
        return fromCorner >> (level - 1) & 1;
    };
    return half(block.y) * 2 + half(block.x);
}

/// An entry stands in for a block, so that sorting does not move the blocks themselves.
struct Entry {
    Cell at;
    const Planes* planes;
};

std::vector<Entry> entriesOf(std::span<const PlacedBlock> blocks)
{
    std::vector<Entry> entries;
    entries.reserve(blocks.size());
    for (const PlacedBlock& block : blocks)
        entries.push_back({block.at, &block.planes});
    return entries;
}

std::array<std::span<Entry>, 4> split(std::span<Entry> entries, int level)
{
    const auto boundary = [level](auto first, auto last, std::size_t quarter) {
        return std::partition(first, last,
                              [=](const Entry& entry) { return quarterOf(entry.at, level) < quarter; });
    };
    const auto south = boundary(entries.begin(), entries.end(), 2);
    const auto northEast = boundary(entries.begin(), south, 1);
    const auto southEast = boundary(south, entries.end(), 3);
    return {
        {{entries.begin(), northEast}, {northEast, south}, {south, southEast}, {southEast, entries.end()}}};
}

/// `differing` has a bit set wherever two of the blocks' coordinates may differ, which spares sorting them on
/// the long way down from the root.
NodePointer replaceBlocks(const NodePointer& old, std::span<Entry> entries, int level,
                          std::uint64_t differing)
{
    if (entries.empty())
        return old;
    if (level == blockShift)
        return makeLeaf(*entries.front().planes);
    Quarters quarters = quartersOf(old.get());
    if (differing >> (level - 1 - blockShift) == 0) {
        NodePointer& only = quarters[quarterOf(entries.front().at, level)];
        only = replaceBlocks(only, entries, level - 1, differing);
        return makeBranch(std::move(quarters), level);
    }
    const auto parts = split(entries, level);
    for (std::size_t i = 0; i < quarters.size(); ++i) {
        differing = 0;
        for (const Entry& entry : parts[i])
            differing |= (entry.at.x ^ parts[i].front().at.x) | (entry.at.y ^ parts[i].front().at.y);
        quarters[i] = replaceBlocks(quarters[i], parts[i], level - 1, differing);
    }
    return makeBranch(std::move(quarters), level);
}

/// Adds the nodes that a tree of these blocks needs to `count`, and stops once there are too many.
void countNodes(std::span<Entry> entries, int level, std::size_t& count)
{
    if (entries.size() <= 1 || level == blockShift) {
        count += entries.size() * (level - blockShift + 1);
        return;
    }
    ++count;
    if (count > mostNodes)
        return;
    for (const auto part : split(entries, level))
        countNodes(part, level - 1, count);
}

/// `at` counts squares of this level from the origin.
void visitBlocks(const Node* node, int level, Cell at, const std::function<void(Cell, const Planes&)>& visit)
{
    if (!node)
        return;
    if (level == blockShift) {
        visit(at, planesOf(node));
        return;
    }
    const Cell first = level == rootLevel ? Cell{-1, -1} : at * 2;
    for (int i = 0; i < 4; ++i)
        visitBlocks(quartersOf(node)[i].get(), level - 1, first + Cell{i & 1, i >> 1}, visit);
}

Population countSquares(const NodePointer& node, int level, int shift, NodeTable<1, Population>& known)
{
    if (!node || level == shift)
        return node ? 1 : 0;
    if (const auto found = known.find({node.get()}); found != known.end())
        return found->second;
    Population count = 0;
    for (const NodePointer& quarter : quartersOf(node.get()))
        count += countSquares(quarter, level - 1, shift, known);
    return known[{node.get()}] = count;
}

std::size_t countBytes(const NodePointer& node, int level, std::unordered_set<const Node*>& seen)
{
    if (!node)
        return 0;
    // A node with one owner can be reached only once.
    if (node.use_count() > 1) {
        const bool isNew = seen.insert(node.get()).second;
        if (!isNew)
            return 0;
    }
    constexpr std::size_t overhead = 32;
    if (level == blockShift) {
        const int planes = planesOf(node.get()).count();
        return overhead + sizeof(Leaf) + (planes > 1 ? planes * sizeof(Block) : 0);
    }
    std::size_t bytes = overhead + sizeof(Branch);
    for (const NodePointer& quarter : quartersOf(node.get()))
        bytes += countBytes(quarter, level - 1, seen);
    return bytes;
}

bool areEqual(const Node* a, const Node* b, int level, NodeTable<2, bool>& known)
{
    if (a == b)
        return true;
    if (!a || !b || a->population != b->population || a->extent != b->extent)
        return false;
    if (level == blockShift)
        return planesOf(a) == planesOf(b);
    // The first difference ends the search, so a pair met before was equal.
    const bool isNewPair = known.try_emplace({a, b}).second;
    if (!isNewPair)
        return true;
    return std::ranges::equal(quartersOf(a), quartersOf(b), [&](const NodePointer& x, const NodePointer& y) {
        return areEqual(x.get(), y.get(), level - 1, known);
    });
}

Result<Cells> toCells(const Result<NodePointer>& root)
{
    if (!root)
        return fail(root.error());
    return Cells(*root);
}

} // namespace

QString tooLargeForMemory(std::size_t limit)
{
    const QString amount =
        limit % (1 << 30) == 0 ? Text::tr("%1 GB").arg(limit >> 30) : Text::tr("%1 MB").arg(limit >> 20);
    return Text::tr("the pattern needs more than Life's memory limit of %1").arg(amount);
}

QString tooFarFromOrigin()
{
    return Text::tr("the pattern passes the limit of 2^62 cells from the origin");
}

QString toDecimal(Population population)
{
    QString digits;
    for (; population != 0 || digits.isEmpty(); population /= 10)
        digits.prepend(QChar('0' + static_cast<int>(population % 10)));
    return digits;
}

bool Cells::fitInMemory(std::span<const PlacedBlock> blocks)
{
    auto entries = entriesOf(blocks);
    std::size_t count = 0;
    countNodes(entries, rootLevel, count);
    return count <= mostNodes;
}

Cells Cells::withBlocks(std::span<const PlacedBlock> blocks) const
{
    auto entries = entriesOf(blocks);
    return Cells(replaceBlocks(m_root, entries, rootLevel, UINT64_MAX));
}

Cells Cells::with(std::span<const CellChange> changes) const
{
    std::vector<PlacedBlock> touched;
    std::unordered_map<Cell, std::size_t, CellHash> indexes;
    for (const CellChange& change : changes) {
        const Cell at = squareOf(change.at, blockShift);
        const auto [entry, isNew] = indexes.try_emplace(at, touched.size());
        if (isNew)
            touched.push_back({at, blockAt(at)});
        const Cell inside = change.at - cornerOf(at, blockShift);
        touched[entry->second].planes.set(inside.y, 1U << inside.x, change.state);
    }
    return withBlocks(touched);
}

Population Cells::population() const
{
    return m_root ? m_root->population : 0;
}

std::optional<Rect> Cells::bounds() const
{
    return m_root ? std::optional(areaOf(m_root->extent)) : std::nullopt;
}

Planes Cells::blockAt(Cell at) const
{
    const Node* node = m_root.get();
    for (int level = rootLevel; node && level > blockShift; --level)
        node = quartersOf(node)[quarterOf(at, level)].get();
    return planesOf(node);
}

State Cells::stateAt(Cell cell) const
{
    const Cell at = squareOf(cell, blockShift);
    const Cell inside = cell - cornerOf(at, blockShift);
    return blockAt(at).at(inside.x, inside.y);
}

Population Cells::squares(int shift) const
{
    NodeTable<1, Population> known;
    return countSquares(m_root, rootLevel, shift, known);
}

std::size_t Cells::bytes() const
{
    std::unordered_set<const Node*> seen;
    return countBytes(m_root, rootLevel, seen);
}

std::vector<PlacedBlock> Cells::blocks() const
{
    std::vector<PlacedBlock> all;
    forEachBlock([&](Cell at, const Planes& planes) { all.push_back({at, planes}); });
    std::ranges::sort(all, std::less{}, &PlacedBlock::at);
    return all;
}

void Cells::forEachBlock(const std::function<void(Cell, const Planes&)>& visit) const
{
    visitBlocks(m_root.get(), rootLevel, {}, visit);
}

void Cells::forEachAlive(const std::function<void(Cell)>& visit) const
{
    forEachBlock([&](Cell at, const Planes& planes) {
        const Block rows = planes.occupied();
        for (int y = 0; y < blockSide; ++y) {
            for (std::uint32_t row = rows[y]; row != 0; row &= row - 1)
                visit(cornerOf(at, blockShift) + Cell{std::countr_zero(row), y});
        }
    });
}

void Cells::draw(Grid<std::uint8_t>& picture, Cell corner, int shift) const
{
    if (m_root)
        drawTree(*m_root, picture, corner, shift);
}

Cells Cells::filled(const Rect& area, State state)
{
    return Cells(filledTree(state)).clipped(area);
}

Cells Cells::clipped(const Rect& area) const
{
    const Rect part = area.intersected(wholePlane);
    return part.isEmpty() ? Cells() : Cells(treeInside(m_root, extentOf(part)));
}

Cells Cells::without(const Rect& area) const
{
    const Rect part = area.intersected(wholePlane);
    return part.isEmpty() ? *this : Cells(treeOutside(m_root, extentOf(part)));
}

Cells Cells::recoloured(const std::array<State, mostStates>& newStates) const
{
    return Cells(recolouredTree(m_root, newStates));
}

Result<Cells> Cells::combined(const Cells& other, Combine how) const
{
    return toCells(combinedTrees(m_root, other.m_root, how));
}

Result<Cells> Cells::moved(Cell offset) const
{
    if (isEmpty() || offset == Cell{})
        return *this;
    const auto staysOnPlane = [](std::int64_t first, std::int64_t last, std::int64_t by) {
        return by < 0 ? first >= -farthest - by : last <= farthest - by;
    };
    const Rect area = areaOf(m_root->extent);
    if (!staysOnPlane(area.left, area.right, offset.x) || !staysOnPlane(area.top, area.bottom, offset.y))
        return fail(tooFarFromOrigin());
    return toCells(movedTree(m_root, offset));
}

Result<Cells> Cells::turned() const
{
    return toCells(movedTree(mirroredAcross(transposed(m_root)), {0, -1}));
}

Result<Cells> Cells::flippedAcross() const
{
    return toCells(movedTree(mirroredAcross(m_root), {1, 0}));
}

bool Cells::operator==(const Cells& other) const
{
    NodeTable<2, bool> known;
    return areEqual(m_root.get(), other.m_root.get(), rootLevel, known);
}

} // namespace gridcade::life
