#include "core/grid/shapes.h"

#include <cmath>
#include <map>

namespace gridcade {

std::vector<Cell> lineBetween(Cell from, Cell to, Joints joints)
{
    const std::int64_t steps = stepsBetween(from, to);
    std::vector<Cell> cells{from};
    for (std::int64_t step = 1; step <= steps; ++step) {
        const Cell last = cells.back();
        const Cell next = from + floorDivide((to - from) * (2 * step) + Cell{steps, steps}, 2 * steps);
        // Both directions choose the same corner, so that going back over a stroke adds nothing.
        if (joints == Joints::Edges && next.x != last.x && next.y != last.y)
            cells.push_back(last < next ? Cell{next.x, last.y} : Cell{last.x, next.y});
        cells.push_back(next);
    }
    return cells;
}

std::vector<Cell> streetBetween(Cell from, Cell to)
{
    const Cell bend =
        std::abs(to.x - from.x) >= std::abs(to.y - from.y) ? Cell{to.x, from.y} : Cell{from.x, to.y};
    std::vector<Cell> cells = lineBetween(from, bend);
    cells.pop_back();
    std::ranges::copy(lineBetween(bend, to), std::back_inserter(cells));
    return cells;
}

Region sweptBy(std::span<const Cell> cells, int side)
{
    std::vector<Rect> squares;
    for (const Cell cell : cells)
        squares.push_back(rectBetween(cell - Cell{1, 1} * ((side - 1) / 2), cell + Cell{1, 1} * (side / 2)));
    return Region::of(squares);
}

Region ellipseIn(const Rect& box)
{
    const auto width = static_cast<std::int64_t>(box.width());
    const auto height = static_cast<std::int64_t>(box.height());
    std::vector<Rect> rows;
    for (std::int64_t row = 0; row < height; ++row) {
        const std::int64_t halfRowsOut = std::abs(2 * row + 1 - height);
        // The width is taken a little further out than the middle of the row, or a small circle would be a
        // square.
        const double out =
            halfRowsOut <= 1 ? 0 : (static_cast<double>(halfRowsOut) + 0.3) / static_cast<double>(height);
        const std::int64_t inset = std::min<std::int64_t>(
            std::llround(static_cast<double>(width) / 2 * (1 - std::sqrt(1 - out * out))), (width - 1) / 2);
        rows.push_back({box.left + inset, box.top + row, box.right - inset, box.top + row});
    }
    return Region::of(rows);
}

Region outlineOf(const Region& shape, int thickness, Joints joints)
{
    Region inside = shape;
    for (int ring = 0; ring < thickness; ++ring) {
        const Region before = inside;
        for (std::size_t way = 0; way < eightWays.size(); way += joints == Joints::Edges ? 1 : 2)
            inside = inside & before.moved(eightWays[way]);
    }
    return shape - inside;
}

std::optional<Region> floodFrom(Cell start, const std::function<bool(Cell)>& belongs, std::int64_t most)
{
    // The fill takes whole runs at a time, and looks each up by its last cell.
    std::map<Cell, Rect> runs;
    std::vector<Rect> toSearch{rectBetween(start, start)};
    while (!toSearch.empty()) {
        const Rect row = toSearch.back();
        toSearch.pop_back();
        for (Cell cell = row.topLeft(); cell.x <= row.right; ++cell.x) {
            if (const auto known = runs.lower_bound(cell);
                known != runs.end() && known->second.contains(cell)) {
                cell = known->first;
                continue;
            }
            if (!belongs(cell))
                continue;
            Rect run = rectBetween(cell, cell);
            --most;
            for (; most >= 0 && belongs({run.left - 1, cell.y}); --most)
                --run.left;
            for (; most >= 0 && belongs({run.right + 1, cell.y}); --most)
                ++run.right;
            if (most < 0)
                return std::nullopt;
            cell = run.bottomRight();
            runs.emplace(cell, run);
            for (const std::int64_t y : {cell.y - 1, cell.y + 1})
                toSearch.push_back({run.left, y, run.right, y});
        }
    }
    std::vector<Rect> rects;
    rects.reserve(runs.size());
    for (const auto& [last, run] : runs)
        rects.push_back(run);
    return Region::of(rects);
}

} // namespace gridcade
