#include "core/lemonade/town/street_laying.h"

#include <cmath>
#include <set>

namespace gridcade::lemonade {
namespace {

/// A hand that strays this many tiles from a line still means that line.
constexpr std::int64_t handWobble = 2;
/// A street that climbs in shorter steps than this would be all bends.
constexpr std::int64_t shortestStair = 4;

double distanceFromStretch(Cell cell, Cell from, Cell to)
{
    const Cell stretch = to - from;
    const Cell offset = cell - from;
    const auto length = static_cast<double>(std::max<std::int64_t>(squaredLength(stretch), 1));
    const double share =
        std::clamp(static_cast<double>(offset.x * stretch.x + offset.y * stretch.y) / length, 0.0, 1.0);
    return std::hypot(static_cast<double>(offset.x) - share * static_cast<double>(stretch.x),
                      static_cast<double>(offset.y) - share * static_cast<double>(stretch.y));
}

/// Returns the trail's ends and its real bends, by the method of Douglas and Peucker.
std::vector<Cell> bendsOfTrail(std::span<const Cell> trail)
{
    std::vector<Cell> bends{trail.front()};
    std::vector<std::size_t> ahead{trail.size() - 1};
    for (std::size_t from = 0; !ahead.empty();) {
        std::size_t furthest = from;
        double furthestDistance = handWobble;
        for (std::size_t index = from + 1; index < ahead.back(); ++index) {
            if (const double distance = distanceFromStretch(trail[index], trail[from], trail[ahead.back()]);
                distance > furthestDistance) {
                furthest = index;
                furthestDistance = distance;
            }
        }
        if (furthest != from) {
            ahead.push_back(furthest);
            continue;
        }
        from = ahead.back();
        ahead.pop_back();
        bends.push_back(trail[from]);
    }
    return bends;
}

/// Adds a stretch along one axis. If the last one lies on the same axis, that grows or shrinks instead.
void addStretch(std::vector<Cell>& corners, Cell stretch)
{
    if (stretch == Cell{})
        return;
    const Cell end = corners.back() + stretch;
    if (corners.size() > 1 && (corners[corners.size() - 2].x == corners.back().x) == (stretch.x == 0))
        corners.pop_back();
    if (end != corners.back())
        corners.push_back(end);
}

/// The steps are centred on the direct line, so that the street stays under the stroke.
void addStairs(std::vector<Cell>& corners, Cell longer, Cell shorter)
{
    const std::int64_t steps = stepsBetween({}, shorter) / shortestStair;
    const auto share = [](Cell whole, std::int64_t part, std::int64_t parts) {
        return Cell{whole.x * part / parts, whole.y * part / parts};
    };
    const Cell start = corners.back();
    const auto goTo = [&](Cell offset) { addStretch(corners, start + offset - corners.back()); };
    for (std::int64_t step = 0; step < steps; ++step) {
        const Cell along = share(longer, 2 * step + 1, 2 * steps);
        goTo(along + share(shorter, step, steps));
        goTo(along + share(shorter, step + 1, steps));
    }
    goTo(longer + shorter);
}

void headFor(std::vector<Cell>& corners, Cell goal)
{
    const Cell way = goal - corners.back();
    const Cell longer = std::abs(way.x) >= std::abs(way.y) ? Cell{way.x, 0} : Cell{0, way.y};
    const Cell shorter = way - longer;
    const bool isDrift = stepsBetween({}, shorter) <= std::max(handWobble, stepsBetween({}, longer) / 5);
    if (!isDrift && stepsBetween({}, shorter) >= shortestStair) {
        addStairs(corners, longer, shorter);
        return;
    }
    const Cell last = corners.size() > 1 ? signs(corners.back() - corners[corners.size() - 2]) : Cell{};
    // Moving the last corner a little brings the street to the goal without a kink.
    const bool movesCorner = last == signs(shorter) || (isDrift && last + signs(shorter) == Cell{});
    if (movesCorner)
        addStretch(corners, shorter);
    addStretch(corners, longer);
    if (!movesCorner && !isDrift)
        addStretch(corners, shorter);
}

class StreetLayer {
public:
    StreetLayer(const Town& town, std::vector<Cell> line) : m_town(town), m_line(std::move(line)) {}

    StreetWorks run()
    {
        for (int end = 0; end < 2; ++end) {
            fitLastEnd();
            std::ranges::reverse(m_line);
        }
        std::erase_if(m_line, [&](Cell cell) { return !isNearMap(cell); });
        for (const Cell cell : m_line)
            layRoad(cell);
        for (const Cell cell : m_line)
            layPavementRound(cell);
        for (const Cell cell : m_line) {
            for (const Cell way : {Cell{}, fourWays[0], fourWays[1], fourWays[2], fourWays[3]})
                crossAtJunction(cell + way);
        }
        crossAtFootpaths();
        crossAtIntervals();
        std::erase_if(m_ground, [&](const auto& tile) { return m_town.groundAt(tile.first) == tile.second; });
        return {m_ground, objectsInTheWay()};
    }

private:
    bool isNearMap(Cell cell) const
    {
        return std::ranges::any_of(eightWays, [&](Cell way) { return m_town.contains(cell + way); }) ||
               m_town.contains(cell);
    }
    /// Past the edge there is grass.
    Ground before(Cell cell) const { return m_town.contains(cell) ? m_town.groundAt(cell) : Ground::Grass; }
    Ground now(Cell cell) const
    {
        const auto laid = m_ground.find(cell);
        return laid == m_ground.end() ? before(cell) : laid->second;
    }
    bool isRoad(Cell cell) const { return carriesCars(now(cell)); }
    bool isNewRoad(Cell cell) const { return isRoad(cell) && !carriesCars(before(cell)); }
    int roadsBeside(Cell cell) const
    {
        return static_cast<int>(
            std::ranges::count_if(fourWays, [&](Cell way) { return isRoad(cell + way); }));
    }

    void fitLastEnd()
    {
        if (m_line.size() < 2)
            return;
        const Cell end = m_line.back();
        const Cell previous = m_line[m_line.size() - 2];
        const Cell way = end - previous;
        if (isRoad(end) || !m_town.contains(end))
            return;
        // A stroke that runs on to the far pavement of a street means a junction, and no stub.
        if (m_line.size() > 3 && isRoad(previous) && !isRoad(previous - way) && isPaved(before(end)) &&
            m_town.contains(end + way)) {
            m_line.pop_back();
            return;
        }
        constexpr int longestGap = 2;
        for (int gap = 0; gap <= longestGap; ++gap) {
            if (const Cell next = end + way * (gap + 1); isRoad(next) || !m_town.contains(next)) {
                for (int step = 1; step <= gap + 1; ++step)
                    m_line.push_back(end + way * step);
                return;
            }
        }
    }

    void layRoad(Cell cell)
    {
        // No ground has a road, rails and water at once, and the railway was there first.
        if (m_town.contains(cell) && !isRoad(cell) && before(cell) != Ground::RailBridge)
            m_ground[cell] = paintedOver(Ground::Road, before(cell));
    }

    void layPavementRound(Cell road)
    {
        for (const Cell way : eightWays) {
            const Cell cell = road + way;
            const Ground under = now(cell);
            if (!m_town.contains(cell) || carriesCars(under) || isPaved(under) || under == Ground::RailBridge)
                continue;
            // Rails that only run beside the street stay as they are.
            const bool isBesideLevelCrossing = specOf(now(road)).hasRails && squaredLength(way) == 1;
            if (!specOf(under).hasRails || isBesideLevelCrossing)
                m_ground[cell] = paintedOver(Ground::Pavement, under);
        }
    }

    /// A crossing needs plain, straight road with pavement on both sides.
    bool takesCrossing(Cell cell, Cell along) const
    {
        const Cell side{along.y, along.x};
        const auto goesOn = [&](Cell next) { return isRoad(next) || !m_town.contains(next); };
        return now(cell) == Ground::Road && goesOn(cell + along) && goesOn(cell - along) &&
               isPaved(now(cell + side)) && isPaved(now(cell - side));
    }

    bool hasCrossingWithin(Cell cell, Cell way, int reach) const
    {
        for (int step = 1; step <= reach && isRoad(cell + way * step); ++step) {
            if (now(cell + way * step) == Ground::Crossing)
                return true;
        }
        return false;
    }

    void crossAtJunction(Cell junction)
    {
        const bool isNew = isNewRoad(junction) ||
                           std::ranges::any_of(fourWays, [&](Cell way) { return isNewRoad(junction + way); });
        if (!isNew || !isRoad(junction))
            return;
        const auto leadsBothWays = [&](Cell way) { return isRoad(junction + way) || isRoad(junction - way); };
        if (now(junction) == Ground::Crossing && leadsBothWays({1, 0}) && leadsBothWays({0, 1}))
            m_ground[junction] = Ground::Road;
        if (roadsBeside(junction) < 3)
            return;
        for (const Cell way : fourWays) {
            if (!isRoad(junction + way) || hasCrossingWithin(junction, way, 3))
                continue;
            // The second tile is clear of the kerb's curve.
            if (takesCrossing(junction + way * 2, way))
                m_ground[junction + way * 2] = Ground::Crossing;
            else if (takesCrossing(junction + way, way))
                m_ground[junction + way] = Ground::Crossing;
        }
    }

    void crossAtFootpaths()
    {
        for (std::size_t index = 1; index < m_line.size(); ++index) {
            const Cell cell = m_line[index];
            const Cell way = signs(cell - m_line[index - 1]);
            const Cell side{way.y, way.x};
            const bool cutsFootpath = before(cell) == Ground::Pavement && isPaved(before(cell + side * 2)) &&
                                      isPaved(before(cell - side * 2)) && !isPaved(before(cell + way)) &&
                                      !isPaved(before(cell - way));
            if (cutsFootpath && takesCrossing(cell, way) && !hasCrossingWithin(cell, way, 2) &&
                !hasCrossingWithin(cell, Cell{} - way, 2))
                m_ground[cell] = Ground::Crossing;
        }
    }

    void crossAtIntervals()
    {
        constexpr int interval = 8;
        constexpr int nearest = 4;
        int sinceLast = interval - nearest - 1;
        for (std::size_t index = 1; index + 2 < m_line.size(); ++index) {
            const Cell cell = m_line[index];
            const Cell way = signs(cell - m_line[index - 1]);
            ++sinceLast;
            const bool isStraight = isRoad(cell + way * 2) && isRoad(cell - way * 2);
            if (sinceLast >= interval && isNewRoad(cell) && isStraight && takesCrossing(cell, way) &&
                !hasCrossingWithin(cell, way, nearest) && !hasCrossingWithin(cell, Cell{} - way, nearest))
                m_ground[cell] = Ground::Crossing;
            if (now(cell) == Ground::Crossing)
                sinceLast = 0;
        }
    }

    std::vector<Cell> objectsInTheWay() const
    {
        std::set<Cell> anchors;
        for (const auto& [cell, ground] : m_ground) {
            const auto* found = m_town.objects.covering(cell);
            if (found && !isSite(found->second.type) && !carriesCars(before(cell)))
                anchors.insert(found->first);
        }
        return {anchors.begin(), anchors.end()};
    }

    const Town& m_town;
    std::vector<Cell> m_line;
    std::map<Cell, Ground> m_ground;
};

} // namespace

std::vector<Cell> straightened(std::span<const Cell> trail)
{
    std::vector<Cell> corners{trail.front()};
    for (const Cell bend : bendsOfTrail(trail))
        headFor(corners, bend);
    std::vector<Cell> line{corners.front()};
    for (const Cell corner : corners) {
        while (line.back() != corner)
            line.push_back(line.back() + signs(corner - line.back()));
    }
    return line;
}

StreetWorks streetAlong(const Town& town, std::vector<Cell> line)
{
    return StreetLayer(town, std::move(line)).run();
}

} // namespace gridcade::lemonade
