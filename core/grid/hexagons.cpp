#include "core/grid/hexagons.h"

namespace gridcade {

Cell mappedHexagon(Cell cell, Symmetry symmetry)
{
    constexpr std::array sixthsFor{0, 1, 3, 5};
    cell.x = symmetry.flips ? cell.y - cell.x : cell.x;
    for (int turn = 0; turn < sixthsFor[symmetry.quarterTurns]; ++turn)
        cell = {cell.x - cell.y, cell.x};
    return cell;
}

Region mappedHexagons(const Region& region, Symmetry symmetry)
{
    const auto map = [symmetry](Cell cell) { return mappedHexagon(cell, symmetry); };
    if (symmetry.quarterTurns % 2 != 0) {
        std::vector<Cell> cells;
        region.forEach([&](Cell cell) { cells.push_back(map(cell)); });
        return Region::of(cells);
    }
    // A row stays a row, so only its ends need be mapped.
    std::vector<Rect> rows;
    for (const Rect& rect : region.rects()) {
        for (std::int64_t y = rect.top; y <= rect.bottom; ++y)
            rows.push_back(rectBetween(map({rect.left, y}), map({rect.right, y})));
    }
    return Region::of(rows);
}

} // namespace gridcade
