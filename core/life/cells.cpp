#include "core/life/cells.h"

#include <bit>
#include <unordered_map>
#include <variant>

// The tree has a fixed depth and spans every 64-bit coordinate, so an edit never re-roots it.
// An empty quarter is a null pointer.
namespace gridcade::life {

using NodePointer = std::shared_ptr<const Cells::Node>;
using Quarters = std::array<NodePointer, 4>;

struct Cells::Node {
    Population population = 0;
    Rect bounds{INT64_MAX, INT64_MAX, INT64_MIN, INT64_MIN};
    std::variant<Block, Quarters> content;

    void include(const Rect& area)
    {
        bounds = {std::min(bounds.left, area.left), std::min(bounds.top, area.top),
                  std::max(bounds.right, area.right), std::max(bounds.bottom, area.bottom)};
    }
};

namespace {

constexpr int rootLevel = 64 - blockShift;

std::size_t quarterOf(Cell block, int level)
{
    const auto half = [level](std::int64_t coordinate) {
        const auto fromCorner = static_cast<std::uint64_t>(coordinate + (std::int64_t{1} << (rootLevel - 1)));
        return (fromCorner >> (level - 1)) & 1;
    };
    return half(block.y) * 2 + half(block.x);
}

std::array<std::span<PlacedBlock>, 4> split(std::span<PlacedBlock> blocks, int level)
{
    const auto boundary = [level](auto first, auto last, std::size_t quarter) {
        return std::partition(first, last,
                              [=](const PlacedBlock& block) { return quarterOf(block.at, level) < quarter; });
    };
    const auto south = boundary(blocks.begin(), blocks.end(), 2);
    const auto northEast = boundary(blocks.begin(), south, 1);
    const auto southEast = boundary(south, blocks.end(), 3);
    return {{{blocks.begin(), northEast}, {northEast, south}, {south, southEast}, {southEast, blocks.end()}}};
}

NodePointer makeLeaf(const PlacedBlock& block)
{
    std::uint32_t columns = 0;
    std::uint32_t rows = 0;
    int population = 0;
    for (int y = 0; y < blockSide; ++y) {
        columns |= block.rows[y];
        rows |= (block.rows[y] != 0 ? 1U : 0U) << y;
        population += std::popcount(block.rows[y]);
    }
    if (population == 0)
        return nullptr;
    const Cell origin = block.origin();
    const Rect bounds{origin.x + std::countr_zero(columns), origin.y + std::countr_zero(rows),
                      origin.x + blockSide - 1 - std::countl_zero(columns),
                      origin.y + blockSide - 1 - std::countl_zero(rows)};
    return std::make_shared<Cells::Node>(
        Cells::Node{static_cast<Population>(population), bounds, block.rows});
}

NodePointer replaceBlocks(const NodePointer& old, std::span<PlacedBlock> blocks, int level)
{
    if (blocks.empty())
        return old;
    if (level == 0)
        return makeLeaf(blocks.front());
    Quarters quarters = old ? std::get<Quarters>(old->content) : Quarters{};
    const auto parts = split(blocks, level);
    Cells::Node node;
    for (std::size_t i = 0; i < quarters.size(); ++i) {
        quarters[i] = replaceBlocks(quarters[i], parts[i], level - 1);
        if (quarters[i]) {
            node.population += quarters[i]->population;
            node.include(quarters[i]->bounds);
        }
    }
    node.content = std::move(quarters);
    return node.population == 0 ? nullptr : std::make_shared<Cells::Node>(std::move(node));
}

std::size_t countNodes(std::span<PlacedBlock> blocks, int level)
{
    if (blocks.size() <= 1 || level == 0)
        return blocks.size() * (level + 1);
    std::size_t count = 1;
    for (const auto part : split(blocks, level))
        count += countNodes(part, level - 1);
    return count;
}

/// Visits the blocks under each node that `enter` accepts.
template <typename Enter, typename Visit>
void walk(const NodePointer& node, const Enter& enter, const Visit& visit)
{
    if (!node || !enter(*node))
        return;
    if (const auto* rows = std::get_if<Block>(&node->content)) {
        visit(PlacedBlock{blockOf(node->bounds.topLeft()), *rows});
        return;
    }
    for (const NodePointer& quarter : std::get<Quarters>(node->content))
        walk(quarter, enter, visit);
}

template <typename Visit>
void forEachBit(const PlacedBlock& block, const Visit& visit)
{
    for (int y = 0; y < blockSide; ++y) {
        for (std::uint32_t row = block.rows[y]; row != 0; row &= row - 1)
            visit(block.origin() + Cell{std::countr_zero(row), y});
    }
}

constexpr auto everywhere = [](const Cells::Node&) { return true; };

} // namespace

Block maskOf(Cell at, const Rect& area)
{
    const Cell origin = at * blockSide;
    const Rect part =
        area.intersected({origin.x, origin.y, origin.x + blockSide - 1, origin.y + blockSide - 1});
    Block mask{};
    if (!part.isEmpty()) {
        const std::uint32_t columns = (~0U >> (blockSide - part.width())) << (part.left - origin.x);
        std::fill_n(mask.begin() + (part.top - origin.y), part.height(), columns);
    }
    return mask;
}

QString toDecimal(Population population)
{
    QString digits;
    for (; population != 0 || digits.isEmpty(); population /= 10)
        digits.prepend(QChar('0' + static_cast<int>(population % 10)));
    return digits;
}

std::size_t Cells::nodesFor(std::span<PlacedBlock> blocks)
{
    return countNodes(blocks, rootLevel);
}

Cells Cells::withBlocks(std::span<PlacedBlock> blocks) const
{
    Cells cells;
    cells.m_root = replaceBlocks(m_root, blocks, rootLevel);
    return cells;
}

Cells Cells::with(std::span<const CellChange> changes) const
{
    std::vector<PlacedBlock> touched;
    std::unordered_map<Cell, std::size_t, CellHash> indexes;
    for (const CellChange& change : changes) {
        const Cell at = blockOf(change.at);
        const auto [entry, isNew] = indexes.try_emplace(at, touched.size());
        if (isNew)
            touched.push_back({at, blockAt(at)});
        const Cell inside = change.at - at * blockSide;
        std::uint32_t& row = touched[entry->second].rows[inside.y];
        row = change.alive ? row | (1U << inside.x) : row & ~(1U << inside.x);
    }
    return withBlocks(touched);
}

Cells Cells::clipped(const Rect& area) const
{
    std::vector<PlacedBlock> cut;
    walk(
        m_root, [&](const Node& node) { return !area.contains(node.bounds); },
        [&](PlacedBlock block) {
            std::ranges::transform(block.rows, maskOf(block.at, area), block.rows.begin(), std::bit_and{});
            cut.push_back(block);
        });
    return withBlocks(cut);
}

Population Cells::population() const
{
    return m_root ? m_root->population : 0;
}

std::optional<Rect> Cells::bounds() const
{
    return m_root ? std::optional(m_root->bounds) : std::nullopt;
}

Block Cells::blockAt(Cell at) const
{
    const Node* node = m_root.get();
    for (int level = rootLevel; node && level > 0; --level)
        node = std::get<Quarters>(node->content)[quarterOf(at, level)].get();
    return node ? std::get<Block>(node->content) : Block{};
}

bool Cells::isAlive(Cell cell) const
{
    const Cell inside = cell - blockOf(cell) * blockSide;
    return ((blockAt(blockOf(cell))[inside.y] >> inside.x) & 1) != 0;
}

std::vector<PlacedBlock> Cells::blocks() const
{
    std::vector<PlacedBlock> all;
    walk(m_root, everywhere, [&](const PlacedBlock& block) { all.push_back(block); });
    std::ranges::sort(all, std::less{}, &PlacedBlock::at);
    return all;
}

void Cells::forEachAlive(const std::function<void(Cell)>& visit) const
{
    walk(m_root, everywhere, [&](const PlacedBlock& block) { forEachBit(block, visit); });
}

void Cells::draw(Grid<std::uint8_t>& picture, Cell corner, int shift) const
{
    const Rect view{corner.x, corner.y, corner.x + picture.width() - 1, corner.y + picture.height() - 1};
    const auto plot = [&](Cell cell) {
        if (const Cell pixel{cell.x >> shift, cell.y >> shift}; view.contains(pixel))
            picture[pixel - corner] = 1;
    };
    const auto enter = [&](const Node& node) {
        const Rect& bounds = node.bounds;
        const Rect pixels{bounds.left >> shift, bounds.top >> shift, bounds.right >> shift,
                          bounds.bottom >> shift};
        if (pixels.topLeft() != pixels.bottomRight())
            return !pixels.intersected(view).isEmpty();
        plot(bounds.topLeft());
        return false;
    };
    walk(m_root, enter, [&](const PlacedBlock& block) { forEachBit(block, plot); });
}

bool Cells::operator==(const Cells& other) const
{
    const auto same = [](const PlacedBlock& a, const PlacedBlock& b) {
        return a.at == b.at && a.rows == b.rows;
    };
    return m_root == other.m_root ||
           (population() == other.population() && std::ranges::equal(blocks(), other.blocks(), same));
}

} // namespace gridcade::life
