#include "core/grid/shapes.h"

#include <unordered_set>

namespace gridcade {

std::vector<Cell> lineBetween(Cell from, Cell to)
{
    const std::int64_t steps = stepsBetween(from, to);
    std::vector<Cell> cells{from};
    for (std::int64_t step = 1; step <= steps; ++step)
        cells.push_back(from + floorDivide((to - from) * (2 * step) + Cell{steps, steps}, 2 * steps));
    return cells;
}

std::optional<std::vector<Cell>> floodFrom(Cell start, const std::function<bool(Cell)>& belongs,
                                           std::size_t most)
{
    std::vector<Cell> cells;
    if (belongs(start))
        cells.push_back(start);
    std::unordered_set<Cell, CellHash> seen{start};
    for (std::size_t next = 0; next < cells.size(); ++next) {
        for (const Cell way : fourWays) {
            const Cell cell = cells[next] + way;
            if (seen.insert(cell).second && belongs(cell))
                cells.push_back(cell);
        }
        if (cells.size() > most)
            return std::nullopt;
    }
    return cells;
}

} // namespace gridcade
