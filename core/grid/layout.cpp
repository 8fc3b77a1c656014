#include "core/grid/layout.h"

namespace gridcade {

Cell toLattice(Layout layout, Tile tile)
{
    if (layout == Layout::Diamond)
        return tile.slot();
    const int even = layout == Layout::ZigzagEven ? 1 : 0;
    const std::int64_t halfTilesAcross = std::int64_t{2} * tile.column + ((tile.row + even) & 1) - even;
    return {(tile.row + halfTilesAcross) / 2, (tile.row - halfTilesAcross) / 2};
}

Tile toTile(Layout layout, Cell cell)
{
    const auto narrow = [](std::int64_t value) {
        constexpr std::int64_t far = 1 << 30;
        return static_cast<int>(std::clamp(value, -far, far));
    };
    if (layout == Layout::Diamond)
        return {narrow(cell.x), narrow(cell.y)};
    const int even = layout == Layout::ZigzagEven ? 1 : 0;
    return {narrow(floorDivide(cell.x - cell.y + even, 2)), narrow(cell.x + cell.y)};
}

} // namespace gridcade
