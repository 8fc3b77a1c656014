#pragma once

#include "core/lemonade/day/motion.h"

#include <QPointF>
#include <cmath>

// These functions lead from the lattice to the picture, whose unit is the width of a tile. Cell (0, 0) has
// its top corner at the origin.
namespace gridcade::app {

/// Drawings are made for a tile this wide.
constexpr double artTileWidth = 128;

constexpr QPointF project(double x, double y)
{
    return {(x - y) / 2, (x + y) / 4};
}

constexpr QPointF projectCorner(Cell cell)
{
    return project(static_cast<double>(cell.x), static_cast<double>(cell.y));
}

constexpr QPointF projectCentre(Cell cell)
{
    return projectCorner(cell) + QPointF(0, 0.25);
}

/// `fraction` is how far the picture is between the last two ticks.
inline QPointF projectMotion(const lemonade::Motion& motion, double fraction)
{
    return (projectCorner(motion.previous) * (1 - fraction) + projectCorner(motion.position) * fraction) /
           lemonade::unitsPerTile;
}

inline Cell cellUnder(QPointF point)
{
    return {static_cast<std::int64_t>(std::floor(2 * point.y() + point.x())),
            static_cast<std::int64_t>(std::floor(2 * point.y() - point.x()))};
}

} // namespace gridcade::app
