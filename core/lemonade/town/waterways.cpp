#include "core/lemonade/town/waterways.h"

#include <queue>

namespace gridcade::lemonade {
namespace {

constexpr int waterwayReach = 80;
constexpr std::size_t shortestWaterway = 9;
constexpr std::size_t mostWaterways = 12;
constexpr int boatSpeed = 16;

/// The open water in a square around one tile. Its cells count from the square's corner.
class Chart {
public:
    Chart(const Town& town, Cell corner) : m_tolls(side, side), m_costs(side, side), m_cameFrom(side, side)
    {
        m_tolls.forEach([&](Cell cell, auto) {
            const Cell tile = corner + cell;
            const bool isOpen = town.contains(tile) && specOf(town.groundAt(tile)).hasWater &&
                                town.groundAt(tile) != Ground::Pier && !town.objectAt(tile);
            if (isOpen)
                m_tolls[cell] = town.groundAt(tile) == Ground::Water ? 2 : 10;
        });
    }

    /// Returns about the longest way through the water that joins this cell, and takes that water off the
    /// chart.
    std::vector<Cell> takeCourseThrough(Cell cell)
    {
        if (!isOpen(cell))
            return {};
        const Cell start = spreadFrom(cell).back();
        const std::vector<Cell> water = spreadFrom(start);
        std::vector<Cell> course{water.back()};
        while (course.back() != start)
            course.push_back(m_cameFrom[course.back()]);
        for (const Cell each : water)
            m_tolls[each] = 0;
        return course;
    }

    static constexpr int side = 2 * waterwayReach + 1;

private:
    bool isOpen(Cell cell) const { return m_tolls.valueOr(cell, 0) != 0; }

    /// Returns all the water that joins `start`, nearest first. Water beside a bank counts as longer.
    std::vector<Cell> spreadFrom(Cell start)
    {
        using Reached = std::pair<int, Cell>;
        std::priority_queue<Reached, std::vector<Reached>, std::greater<>> open;
        std::vector<Cell> water;
        open.emplace(1, start);
        m_costs[start] = 1;
        while (!open.empty()) {
            const auto [cost, cell] = open.top();
            open.pop();
            water.push_back(cell);
            for (const Cell way : fourWays) {
                const Cell next = cell + way;
                if (!isOpen(next) || m_costs[next] != 0)
                    continue;
                const auto banks =
                    std::ranges::count_if(eightWays, [&](Cell to) { return !isOpen(next + to); });
                m_costs[next] = cost + m_tolls[next] + static_cast<int>(banks);
                m_cameFrom[next] = cell;
                open.emplace(m_costs[next], next);
            }
        }
        for (const Cell cell : water)
            m_costs[cell] = 0;
        return water;
    }

    /// Land has no toll, and bridges a high one, so that boats go straight under them.
    Grid<std::uint8_t> m_tolls;
    Grid<int> m_costs;
    Grid<Cell> m_cameFrom;
};

/// Returns a trip out and back through these tiles. It keeps to the right, so that boats pass each other.
Waterway roundTripOf(const std::vector<Cell>& course)
{
    std::vector<Cell> tiles = course;
    tiles.insert(tiles.end(), course.rbegin() + 1, course.rend() - 1);
    std::vector<Point> edges;
    for (std::size_t index = 0; index <= tiles.size(); ++index) {
        const Cell tile = tiles[index % tiles.size()];
        const Cell way = tiles[(index + 1) % tiles.size()] - tile;
        if (way + tile == tiles[(index + tiles.size() - 1) % tiles.size()])
            edges.push_back(centreOfTile(tile) - way * (unitsPerTile / 8));
        edges.push_back(centreOfTile(tile) + way * (unitsPerTile / 2) +
                        Cell{-way.y, way.x} * (unitsPerTile / 5));
    }
    Motion boat;
    boat.placeAt(edges.front());
    edges.pop_back();
    boat.follow(edges);
    Waterway waterway{.boats = static_cast<int>(std::clamp<std::size_t>(course.size() / 7, 1, 10))};
    for (; !boat.hasArrived(); boat.advance(boatSpeed * ticksPerSecond))
        waterway.points.push_back(boat.position);
    return waterway;
}

} // namespace

Motion Waterway::boatAt(int boat, int tick) const
{
    const std::int64_t count = std::ssize(points);
    const auto pointAt = [&](std::int64_t when) {
        // A quadratic B-spline rounds the corners.
        const auto point = [&](int ahead) { return points[(when / ticksPerSecond + ahead) % count]; };
        const std::int64_t done = when % ticksPerSecond;
        const std::int64_t left = ticksPerSecond - done;
        constexpr std::int64_t whole = std::int64_t{2} * ticksPerSecond * ticksPerSecond;
        return floorDivide(point(0) * (left * left) + point(1) * (whole - left * left - done * done) +
                               point(2) * (done * done),
                           whole);
    };
    const std::int64_t when =
        tick + count * ticksPerSecond * (4 * boat + 1) / (4 * boats) + count * ticksPerSecond;
    constexpr int steadying = ticksPerSecond / 2;
    return {.position = pointAt(when),
            .previous = pointAt(when - 1),
            .heading = pointAt(when + steadying) - pointAt(when - steadying)};
}

std::vector<Waterway> waterwaysIn(const Town& town, Cell centre)
{
    const Cell corner = centre - Cell{waterwayReach, waterwayReach};
    Chart chart(town, corner);
    std::vector<Waterway> waterways;
    forEachCell({0, 0, Chart::side - 1, Chart::side - 1}, [&](Cell cell) {
        std::vector<Cell> course = chart.takeCourseThrough(cell);
        if (course.size() < shortestWaterway || waterways.size() == mostWaterways)
            return;
        for (Cell& tile : course)
            tile = tile + corner;
        waterways.push_back(roundTripOf(course));
    });
    return waterways;
}

} // namespace gridcade::lemonade
