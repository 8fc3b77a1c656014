#include "core/life/tree_editing.h"

#include <bit>
#include <map>

namespace gridcade::life {
namespace {

/// Keeps what is inside an area, or what is outside it.
class Cutter {
public:
    explicit Cutter(bool keepsInside) : m_keepsInside(keepsInside) {}

    /// `area` lies within the node.
    NodePointer cut(const NodePointer& node, int level, const Extent& area)
    {
        if (!node)
            return nullptr;
        const Extent& live = node->extent;
        if (area.left <= live.left && area.top <= live.top && area.right >= live.right &&
            area.bottom >= live.bottom)
            return m_keepsInside ? node : nullptr;
        if (area.left > live.right || area.top > live.bottom || area.right < live.left ||
            area.bottom < live.top)
            return m_keepsInside ? nullptr : node;
        const auto [entry, isNew] = m_known.try_emplace({node.get(), area});
        if (isNew)
            entry->second = level == blockShift ? cutLeaf(planesOf(node.get()), area)
                                                : cutBranch(quartersOf(node.get()), level, area);
        return entry->second;
    }

private:
    NodePointer cutLeaf(Planes planes, const Extent& area) const
    {
        const std::uint32_t columns = (~0U << area.left) & (~0U >> (blockSide - 1 - area.right));
        Block mask{};
        for (std::uint64_t y = 0; y < blockSide; ++y) {
            const std::uint32_t inside = y >= area.top && y <= area.bottom ? columns : 0;
            mask[y] = m_keepsInside ? inside : ~inside;
        }
        planes.keep(mask);
        return makeLeaf(std::move(planes));
    }

    NodePointer cutBranch(Quarters quarters, int level, const Extent& area)
    {
        const std::uint64_t half = std::uint64_t{1} << (level - 1);
        for (std::uint64_t i = 0; i < quarters.size(); ++i) {
            const std::uint64_t x = (i & 1) * half;
            const std::uint64_t y = (i >> 1) * half;
            const Extent part{std::max(area.left, x), std::max(area.top, y),
                              std::min(area.right, x + half - 1), std::min(area.bottom, y + half - 1)};
            if (part.left <= part.right && part.top <= part.bottom)
                quarters[i] = cut(quarters[i], level - 1,
                                  {part.left - x, part.top - y, part.right - x, part.bottom - y});
            else if (m_keepsInside)
                quarters[i] = nullptr;
        }
        return makeBranch(std::move(quarters), level);
    }

    bool m_keepsInside;
    std::map<std::pair<const Node*, Extent>, NodePointer> m_known;
};

/// Changes every leaf in one way, and takes the quarters of every branch in one order.
struct Rebuilder {
    std::function<Planes(const Planes&)> change;
    std::array<std::size_t, 4> order{0, 1, 2, 3};
    NodeTable<1, NodePointer> known;

    NodePointer rebuild(const NodePointer& node, int level = rootLevel)
    {
        if (!node)
            return nullptr;
        if (const auto found = known.find({node.get()}); found != known.end())
            return found->second;
        if (level == blockShift)
            return known[{node.get()}] = makeLeaf(change(planesOf(node.get())));
        Quarters quarters;
        for (std::size_t i = 0; i < quarters.size(); ++i)
            quarters[i] = rebuild(quartersOf(node.get())[order[i]], level - 1);
        return known[{node.get()}] = makeBranch(std::move(quarters), level);
    }
};

/// Mirrors a tree by reordering the quarters of each branch, and by swapping ever larger squares within each
/// leaf. `swap` gets each size of square, and a mask of the columns in the left one of each pair.
template <typename Swap>
NodePointer mirrored(const NodePointer& root, std::array<std::size_t, 4> order, Swap swap)
{
    const auto change = [swap](Planes planes) {
        for (int plane = 0; plane < planes.count(); ++plane) {
            for (int size = 1; size < blockSide; size *= 2)
                swap(planes.edit(plane), size, ~0U / ((1U << size) + 1));
        }
        return planes;
    };
    return Rebuilder{change, order}.rebuild(root);
}

/// Builds a moved tree. Each of its nodes is a window onto a square of four nodes of the old tree.
class Mover {
public:
    explicit Mover(Cell offset)
        : m_x(0 - static_cast<std::uint64_t>(offset.x)), m_y(0 - static_cast<std::uint64_t>(offset.y))
    {
    }

    bool isFull() const { return m_known.size() > mostNodes; }

    /// Returns the square of this level that starts inside the first of four nodes, at the position that the
    /// offset gives.
    NodePointer window(const std::array<const NodePointer*, 4>& owners, int level)
    {
        const std::uint64_t below = UINT64_MAX >> (rootLevel - level);
        const std::uint64_t x = m_x & below;
        const std::uint64_t y = m_y & below;
        if (x == 0 && y == 0)
            return *owners[0];
        std::array nodes{owners[0]->get(), owners[1]->get(), owners[2]->get(), owners[3]->get()};
        for (std::size_t i = 0; i < nodes.size(); ++i) {
            const auto reaches = [](std::uint64_t first, std::uint64_t last, bool isSecond,
                                    std::uint64_t start) { return isSecond ? first < start : last >= start; };
            if (nodes[i] && !(reaches(nodes[i]->extent.left, nodes[i]->extent.right, (i & 1) != 0, x) &&
                              reaches(nodes[i]->extent.top, nodes[i]->extent.bottom, i >= 2, y)))
                nodes[i] = nullptr;
        }
        if (nodes == decltype(nodes){} || isFull())
            return nullptr;
        if (const auto found = m_known.find(nodes); found != m_known.end())
            return found->second;
        if (level == blockShift)
            return m_known[nodes] = leafWindow(nodes, x, y);
        return m_known[nodes] = branchWindow(nodes, level, x >> (level - 1), y >> (level - 1));
    }

private:
    static NodePointer leafWindow(const std::array<const Node*, 4>& leaves, std::uint64_t x, std::uint64_t y)
    {
        int count = 0;
        for (const Node* leaf : leaves)
            count = std::max(count, planesOf(leaf).count());
        Planes planes;
        for (int plane = 0; plane < count; ++plane) {
            std::array<std::uint32_t, 2 * blockSide> rows{};
            for (std::size_t half = 0; half < 2; ++half) {
                const Block& west = planesOf(leaves[2 * half])[plane];
                const Block& east = planesOf(leaves[2 * half + 1])[plane];
                for (std::size_t row = 0; row < blockSide; ++row)
                    rows[half * blockSide + row] = (west[row] | std::uint64_t{east[row]} << blockSide) >> x;
            }
            std::copy_n(&rows[y], blockSide, planes.edit(plane).begin());
        }
        return makeLeaf(std::move(planes));
    }

    NodePointer branchWindow(const std::array<const Node*, 4>& branches, int level, std::uint64_t column,
                             std::uint64_t row)
    {
        const auto part = [&](std::uint64_t x, std::uint64_t y) {
            return &quartersOf(branches[y / 2 * 2 + x / 2])[y % 2 * 2 + x % 2];
        };
        Quarters quarters;
        for (std::uint64_t i = 0; i < quarters.size(); ++i) {
            const std::uint64_t x = column + (i & 1);
            const std::uint64_t y = row + (i >> 1);
            quarters[i] = window({part(x, y), part(x + 1, y), part(x, y + 1), part(x + 1, y + 1)}, level - 1);
        }
        return makeBranch(std::move(quarters), level);
    }

    std::uint64_t m_x;
    std::uint64_t m_y;
    NodeTable<4, NodePointer> m_known;
};

class Combiner {
public:
    explicit Combiner(Combine how) : m_how(how) {}

    bool isFull() const { return m_known.size() > mostNodes; }

    NodePointer combine(const NodePointer& first, const NodePointer& second, int level)
    {
        if (!second)
            return m_how == Combine::And ? nullptr : first;
        if (!first)
            return m_how == Combine::Or || m_how == Combine::Xor ? second : nullptr;
        if (isFull())
            return nullptr;
        const std::array key{first.get(), second.get()};
        if (const auto found = m_known.find(key); found != m_known.end())
            return found->second;
        if (level == blockShift)
            return m_known[key] = makeLeaf(combinePlanes(planesOf(first.get()), planesOf(second.get())));
        Quarters quarters;
        for (std::size_t i = 0; i < quarters.size(); ++i)
            quarters[i] = combine(quartersOf(first.get())[i], quartersOf(second.get())[i], level - 1);
        return m_known[key] = makeBranch(std::move(quarters), level);
    }

private:
    /// Returns the columns of a row that the second pattern supplies, given those in which the two differ.
    std::uint32_t takenFromSecond(std::uint32_t differ) const
    {
        if (m_how == Combine::Or)
            return ~0U;
        return m_how == Combine::Xor ? differ : 0;
    }

    Planes combinePlanes(const Planes& first, const Planes& second) const
    {
        const int count = std::max(first.count(), second.count());
        const Block covered = second.occupied();
        Planes planes;
        for (int y = 0; y < blockSide; ++y) {
            std::uint32_t differ = 0;
            for (int plane = 0; plane < count; ++plane)
                differ |= first[plane][y] ^ second[plane][y];
            const std::uint32_t kept = m_how == Combine::And ? covered[y] : ~covered[y];
            const std::uint32_t taken = takenFromSecond(differ);
            for (int plane = 0; plane < count; ++plane)
                planes.edit(plane)[y] = (first[plane][y] & kept) | (second[plane][y] & taken);
        }
        return planes;
    }

    Combine m_how;
    NodeTable<2, NodePointer> m_known;
};

} // namespace

NodePointer filledTree(State state)
{
    Planes planes;
    for (int y = 0; y < blockSide; ++y)
        planes.set(y, ~0U, state);
    NodePointer node = makeLeaf(planes);
    for (int level = blockShift + 1; level <= rootLevel; ++level)
        node = makeBranch({node, node, node, node}, level);
    return node;
}

NodePointer treeInside(const NodePointer& root, const Extent& area)
{
    return Cutter(true).cut(root, rootLevel, area);
}

NodePointer treeOutside(const NodePointer& root, const Extent& area)
{
    return Cutter(false).cut(root, rootLevel, area);
}

NodePointer recolouredTree(const NodePointer& root, const std::array<State, mostStates>& newStates)
{
    const auto change = [&](const Planes& old) {
        Planes planes;
        const Block occupied = old.occupied();
        for (int y = 0; y < blockSide; ++y) {
            for (std::uint32_t row = occupied[y]; row != 0; row &= row - 1)
                planes.set(y, row & (0 - row), newStates[old.at(std::countr_zero(row), y)]);
        }
        return planes;
    };
    return Rebuilder{change}.rebuild(root);
}

Result<NodePointer> combinedTrees(const NodePointer& first, const NodePointer& second, Combine how)
{
    Combiner combiner(how);
    NodePointer combined = combiner.combine(first, second, rootLevel);
    if (combiner.isFull())
        return fail(tooLargeForMemory());
    return combined;
}

Result<NodePointer> movedTree(const NodePointer& root, Cell offset)
{
    Mover mover(offset);
    NodePointer moved = mover.window({&root, &root, &root, &root}, rootLevel);
    if (mover.isFull())
        return fail(tooLargeForMemory());
    return moved;
}

NodePointer mirroredAcross(const NodePointer& root)
{
    return mirrored(root, {1, 0, 3, 2}, [](Block& rows, int size, std::uint32_t left) {
        for (std::uint32_t& row : rows)
            row = (row & left) << size | (row >> size & left);
    });
}

NodePointer transposed(const NodePointer& root)
{
    return mirrored(root, {0, 2, 1, 3}, [](Block& rows, int size, std::uint32_t left) {
        for (int y = 0; y < blockSide; ++y) {
            if ((y & size) != 0)
                continue;
            const std::uint32_t differ = ((rows[y] >> size) ^ rows[y + size]) & left;
            rows[y] ^= differ << size;
            rows[y + size] ^= differ;
        }
    });
}

} // namespace gridcade::life
