#pragma once

#include "core/grid/cell.h"

#include <vector>

// Positions are whole numbers, so that a day is the same on every machine.
namespace gridcade::lemonade {

constexpr int ticksPerSecond = 30;

/// A tile is 3 x 3 spots, and one person waits on a spot.
constexpr int spotsPerTile = 3;
constexpr int unitsPerSpot = 256;
constexpr int unitsPerTile = spotsPerTile * unitsPerSpot;

using Point = Cell;
using Spot = Cell;

constexpr Point centreOfTile(Cell tile)
{
    return tile * unitsPerTile + Point{unitsPerTile / 2, unitsPerTile / 2};
}

constexpr Point centreOfSpot(Spot spot)
{
    return spot * unitsPerSpot + Point{unitsPerSpot / 2, unitsPerSpot / 2};
}

/// Something that follows a path at a steady ground speed.
struct Motion {
    Point position;
    Point previous; ///< The position a tick ago, for drawing between ticks.
    Cell heading{1, 0};
    std::vector<Point> path; ///< Stored backwards, so that the next point is the last.
    std::int64_t travelled = 0;

    bool hasArrived() const { return path.empty(); }
    Cell tile() const { return floorDivide(position, unitsPerTile); }
    Spot spot() const { return floorDivide(position, unitsPerSpot); }

    void placeAt(Point point) { position = previous = point; }
    void follow(const std::vector<Point>& points) { path.assign(points.rbegin(), points.rend()); }
    /// Moves along the path by one tick's distance.
    void advance(int distance);

    bool operator==(const Motion&) const = default;
};

} // namespace gridcade::lemonade
