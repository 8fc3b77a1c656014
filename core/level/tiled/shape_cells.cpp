#include "core/level/tiled/shape_cells.h"

#include "core/grid/shapes.h"

#include <cmath>

namespace gridcade::tiled {
namespace {

/// A number that is beyond any town stays beyond it.
std::int64_t roundedDown(double value)
{
    constexpr double far = 1 << 28;
    return std::llround(std::floor(std::clamp(value, -far, far)));
}

/// Returns the first column or row whose middle is at or past the coordinate.
std::int64_t firstMiddleFrom(double value)
{
    return -roundedDown(0.5 - value);
}

std::vector<double> crossingsOf(const QList<QPointF>& corners, double y)
{
    std::vector<double> crossings;
    QPointF from = corners.last();
    for (const QPointF to : corners) {
        if ((from.y() <= y) != (to.y() <= y))
            crossings.push_back(from.x() + (y - from.y()) / (to.y() - from.y()) * (to.x() - from.x()));
        from = to;
    }
    std::ranges::sort(crossings);
    return crossings;
}

} // namespace

Cell cellAt(QPointF point)
{
    // A point that was snapped to a corner must not slip into the cell before it by a rounding error.
    constexpr double slack = 1e-6;
    return {roundedDown(point.x() + slack), roundedDown(point.y() + slack)};
}

Result<std::vector<Cell>> cellsInside(const QList<QPointF>& corners, const Rect& clip, Allowance& allowance)
{
    std::vector<Cell> cells;
    const auto [highest, lowest] = std::ranges::minmax(corners, {}, &QPointF::y);
    const std::int64_t top = std::max(clip.top, firstMiddleFrom(highest.y()));
    const std::int64_t bottom = std::min(clip.bottom, firstMiddleFrom(lowest.y()) - 1);
    for (std::int64_t y = top; y <= bottom; ++y) {
        const std::size_t before = cells.size();
        const std::vector<double> crossings = crossingsOf(corners, static_cast<double>(y) + 0.5);
        for (std::size_t at = 0; at + 1 < crossings.size(); at += 2) {
            const std::int64_t right = std::min(clip.right, firstMiddleFrom(crossings[at + 1]) - 1);
            for (std::int64_t x = std::max(clip.left, firstMiddleFrom(crossings[at])); x <= right; ++x)
                cells.push_back({x, y});
        }
        const auto work = std::max(static_cast<qsizetype>(cells.size() - before), corners.size());
        if (const auto taken = allowance.take(Allowance::Of::ShapeCells, work); !taken)
            return fail(taken.error());
    }
    return cells;
}

Result<std::vector<Cell>> cellsAlong(const QList<QPointF>& points, Allowance& allowance)
{
    std::vector<Cell> cells;
    Cell from = cellAt(points.first());
    for (const QPointF point : points) {
        const Cell to = cellAt(point);
        const std::int64_t length = std::abs(to.x - from.x) + std::abs(to.y - from.y) + 1;
        if (const auto taken = allowance.take(Allowance::Of::ShapeCells, length); !taken)
            return fail(taken.error());
        std::ranges::copy(lineBetween(from, to, Joints::Edges), std::back_inserter(cells));
        from = to;
    }
    std::sort(cells.begin(), cells.end());
    cells.erase(std::unique(cells.begin(), cells.end()), cells.end());
    return cells;
}

std::vector<Cell> rimOf(const std::vector<Cell>& cells)
{
    std::vector<Cell> rim;
    std::ranges::copy_if(cells, std::back_inserter(rim), [&](Cell cell) {
        return !std::ranges::all_of(
            eightWays, [&](Cell way) { return std::binary_search(cells.begin(), cells.end(), cell + way); });
    });
    return rim;
}

} // namespace gridcade::tiled
