#include "core/life/tree.h"

#include <bit>

namespace gridcade::life {
namespace {

constexpr std::uint64_t middle = std::uint64_t{1} << (rootLevel - 1);

/// Uses plain arithmetic, which a compiler vectorises. std::popcount is a function call unless the build
/// names a processor.
int countCells(const Block& rows)
{
    std::uint32_t sum = 0;
    for (std::uint32_t row : rows) {
        row -= row >> 1 & 0x55555555;
        row = (row & 0x33333333) + (row >> 2 & 0x33333333);
        row = (row + (row >> 4)) & 0x0F0F0F0F;
        sum += (row + (row >> 8)) & 0x00FF00FF;
    }
    return static_cast<int>((sum & 0xFFFF) + (sum >> 16));
}

} // namespace

NodePointer makeLeaf(Planes planes)
{
    planes.trim();
    if (planes.count() == 0)
        return nullptr;
    const Block occupied = planes.occupied();
    std::uint32_t columns = 0;
    for (const std::uint32_t row : occupied)
        columns |= row;
    const auto isLive = [](std::uint32_t row) { return row != 0; };
    auto leaf = std::make_shared<Leaf>();
    leaf->population = countCells(occupied);
    leaf->extent.left = std::countr_zero(columns);
    leaf->extent.right = std::bit_width(columns) - 1;
    leaf->extent.top = std::ranges::find_if(occupied, isLive) - occupied.begin();
    leaf->extent.bottom = occupied.rend() - std::find_if(occupied.rbegin(), occupied.rend(), isLive) - 1;
    leaf->planes = std::move(planes);
    return leaf;
}

NodePointer makeBranch(Quarters quarters, int level)
{
    if (quarters == Quarters{})
        return nullptr;
    auto branch = std::make_shared<Branch>();
    Extent& all = branch->extent;
    all = {UINT64_MAX, UINT64_MAX, 0, 0};
    for (std::uint64_t i = 0; i < quarters.size(); ++i) {
        if (!quarters[i])
            continue;
        const Extent& part = quarters[i]->extent;
        const std::uint64_t x = (i & 1) << (level - 1);
        const std::uint64_t y = (i >> 1) << (level - 1);
        all = {std::min(all.left, x + part.left), std::min(all.top, y + part.top),
               std::max(all.right, x + part.right), std::max(all.bottom, y + part.bottom)};
        branch->population += quarters[i]->population;
    }
    branch->quarters = std::move(quarters);
    return branch;
}

NodePointer rootAround(Quarters quarters, int level)
{
    for (; level < rootLevel - 1; ++level) {
        for (std::size_t i = 0; i < quarters.size(); ++i) {
            Quarters wider;
            wider[3 - i] = std::move(quarters[i]);
            quarters[i] = makeBranch(std::move(wider), level + 1);
        }
    }
    return makeBranch(std::move(quarters), rootLevel);
}

const Planes& planesOf(const Node* leaf)
{
    static const Planes none;
    return leaf ? static_cast<const Leaf*>(leaf)->planes : none;
}

const Quarters& quartersOf(const Node* branch)
{
    static const Quarters none;
    return branch ? static_cast<const Branch*>(branch)->quarters : none;
}

Extent extentOf(const Rect& area)
{
    const auto x = [](std::int64_t column) { return static_cast<std::uint64_t>(column) + middle; };
    const auto y = [](std::int64_t row) { return static_cast<std::uint64_t>(row) + middle - 1; };
    return {x(area.left), y(area.top), x(area.right), y(area.bottom)};
}

Rect areaOf(const Extent& extent)
{
    const auto x = [](std::uint64_t column) { return static_cast<std::int64_t>(column - middle); };
    const auto y = [](std::uint64_t row) { return static_cast<std::int64_t>(row - middle + 1); };
    return {x(extent.left), y(extent.top), x(extent.right), y(extent.bottom)};
}

} // namespace gridcade::life
