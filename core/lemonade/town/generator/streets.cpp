// Streets can run between the corners of an uneven grid. The main ones wander from the hub to the edge, and
// side streets then grow from them, less readily the quieter the place is.
#include "core/lemonade/town/generator/streets.h"

#include <deque>
#include <set>

namespace gridcade::lemonade {
namespace {

class StreetLayer {
public:
    StreetLayer(TownDraft& draft, const TownSketch& sketch, NameGiver& names, Dice dice)
        : m_draft(draft), m_sketch(sketch), m_names(names), m_dice(dice),
          m_hub{std::ranges::find(sketch.xs, 0) - sketch.xs.begin(),
                std::ranges::find(sketch.ys, 0) - sketch.ys.begin()},
          m_ways(static_cast<int>(sketch.xs.size()), static_cast<int>(sketch.ys.size()))
    {
    }

    std::optional<Cell> run(std::span<const RoadEnd> ends)
    {
        layRailway();
        layMainStreets();
        if (m_sketch.span >= leastSpanForTwoStreets) {
            layHighways();
            growSideStreets();
        }
        for (const RoadEnd& end : ends)
            meet(end);
        if (m_sketch.hasRoundabout)
            layRoundabout();
        if (m_sketch.isPart) {
            mendCorners();
            meetPaths();
        }
        m_ways.forEach([&](Cell corner, std::uint8_t) { layCrossings(corner); });
        nameStreets();
        return m_bridges.empty() ? std::nullopt : std::optional(m_bridges.front());
    }

private:
    static constexpr int leastSpanForTwoStreets = 10;
    enum class Kind : std::uint8_t { Main, Side, Lane };

    /// A corner is a column and a row of the grid.
    Cell pointOf(Cell corner) const
    {
        return {m_sketch.xs[static_cast<std::size_t>(corner.x)],
                m_sketch.ys[static_cast<std::size_t>(corner.y)]};
    }
    Cell cellOf(Cell corner) const { return m_sketch.at(pointOf(corner)); }
    static int bitOf(Cell way) { return 1 << static_cast<int>(facingOf(way)); }
    bool hasStreet(Cell corner, Cell way) const { return (m_ways[corner] & bitOf(way)) != 0; }
    bool isRoad(Cell cell) const { return carriesCars(m_draft.groundAt(cell)); }

    bool isDry(Cell cell) const
    {
        return allCells(Rect::around(cell, 1), [&](Cell near) {
            return !m_draft.hasWater(near) && m_draft.groundAt(near) != Ground::Sand;
        });
    }

    void layRailway()
    {
        if (!m_sketch.railway)
            return;
        const Cell way = m_sketch.railway->x == 0 ? Cell{1, 0} : Cell{0, 1};
        for (int step = -m_sketch.reach; step <= m_sketch.reach; ++step)
            m_draft.paint(m_sketch.at(*m_sketch.railway + way * step), Ground::Rails);
    }

    void layRoad(Cell cell)
    {
        if (!m_draft.owns(cell))
            return;
        m_draft.paint(cell, Ground::Road);
        layPavements(cell);
    }

    void layPavements(Cell road)
    {
        for (const Cell way : eightWays) {
            const Ground ground = m_draft.groundAt(road + way);
            // A road that only ends at the water, or runs beside it, gets no pavement over it.
            const bool isOffShore = m_sketch.isPart && ground == Ground::Water && !m_draft.hasWater(road);
            if (!carriesCars(ground) && ground != Ground::RailBridge && !isOffShore)
                m_draft.paint(road + way, Ground::Pavement);
        }
    }

    /// What a street would meet between two cells.
    struct Obstacles {
        bool isBlocked = false;
        int wetSteps = 0;
        int railSteps = 0;
        std::optional<Cell> bank;
    };

    Obstacles obstaclesBetween(Cell from, Cell to) const
    {
        const Cell way = signs(to - from);
        const Cell side{way.y, way.x};
        Obstacles found;
        std::array<int, 3> wetRuns{};
        bool isAllOwned = true;
        for (Cell cell = from; cell != to + way; cell = cell + way) {
            bool isWet = false;
            for (std::size_t lane = 0; lane < wetRuns.size(); ++lane) {
                const Cell tile = cell + side * (static_cast<int>(lane) - 1);
                const Ground ground = m_draft.groundAt(tile);
                isWet = isWet || m_draft.hasWater(tile);
                isAllOwned = isAllOwned && m_draft.owns(tile);
                wetRuns[lane] += m_draft.hasWater(tile) && !m_draft.hasWater(tile - way) ? 1 : 0;
                found.railSteps += specOf(ground).hasRails ? 1 : 0;
                found.isBlocked = found.isBlocked || ground == Ground::Sand || m_draft.isTaken(tile) ||
                                  (m_draft.hasWater(tile) && ground != Ground::Water);
            }
            found.wetSteps += isWet ? 1 : 0;
            if (isWet && !found.bank)
                found.bank = cell - way;
        }
        // A bridge crosses the water cleanly, and no street runs along the rails.
        const bool canBridge = wetRuns == std::array{1, 1, 1} &&
                               (flows(m_sketch.waters) || m_sketch.isPart) &&
                               (isAllOwned || (!m_sketch.isPart && from == m_sketch.hub));
        found.isBlocked = found.isBlocked || (found.bank && !canBridge) || found.railSteps > 3;
        return found;
    }

    /// Lays a street to the next dry corner, if nothing is in the way, and returns that corner.
    std::optional<Cell> extend(Cell corner, Cell way, Kind kind)
    {
        Cell next = corner + way;
        if (m_ways.contains(next) && !isDry(cellOf(next)))
            next = next + way;
        if (!m_ways.contains(next) || !isDry(cellOf(next)) || hasStreet(corner, way))
            return std::nullopt;
        const Cell from = cellOf(corner);
        const Cell to = cellOf(next);
        const Obstacles obstacles = obstaclesBetween(from, to);
        if (obstacles.isBlocked || obstacles.wetSteps > std::max(m_sketch.waterWidth, 3) + 4)
            return std::nullopt;
        if (obstacles.bank) {
            const auto isNear = [&](Cell other) { return stepsBetween(other, *obstacles.bank) < 14; };
            if (kind == Kind::Side && std::ranges::any_of(m_bridges, isNear))
                kind = Kind::Lane;
            if (kind != Kind::Lane)
                m_bridges.push_back(*obstacles.bank);
        }
        const Cell step = signs(to - from);
        for (Cell cell = from; cell != to + step; cell = cell + step) {
            if (kind != Kind::Lane)
                layRoad(cell);
            else if (!isRoad(cell))
                m_draft.paint(cell, Ground::Pavement);
        }
        if (kind == Kind::Lane)
            return std::nullopt;
        if (m_ways[next] == 0)
            m_growing.push_back(next);
        m_ways[corner] |= bitOf(way);
        m_ways[next] |= bitOf(way * -1);
        return next;
    }

    void wander(Cell way, int turnPercent)
    {
        Cell corner = m_hub;
        bool hasTurned = true;
        while (m_ways.contains(corner + way)) {
            const Cell aside = Cell{way.y, way.x} * m_dice[1].pick(corner, {-1, 1});
            std::array choices{way, aside, aside * -1};
            if (!hasTurned && m_dice[2].percent(corner, turnPercent))
                std::swap(choices[0], choices[1]);
            std::optional<Cell> next;
            for (std::size_t choice = 0; choice < choices.size() && !next; ++choice) {
                next = extend(corner, choices[choice], Kind::Main);
                hasTurned = choices[choice] != way;
            }
            if (!next)
                return;
            corner = *next;
        }
    }

    void layMainStreets()
    {
        constexpr std::array turnPercents{45, 20, 20, 0};
        const int turnPercent = m_sketch.isPart ? 0 : turnPercents[static_cast<std::size_t>(m_sketch.style)];
        const bool isSmall = m_sketch.span < leastSpanForTwoStreets;
        m_growing.push_back(m_hub);
        if (flows(m_sketch.waters) || (m_sketch.waters == Waters::None && !isSmall))
            wander({0, 1}, turnPercent);
        wander({-1, 0}, turnPercent);
        wander({1, 0}, turnPercent);
        const bool endsAtHub = m_sketch.style == TownStyle::Village && !m_sketch.isPart &&
                               hasStreet(m_hub, {0, 1}) && m_dice[3].percent({}, 50);
        if (!isSmall && !endsAtHub)
            wander({0, -1}, turnPercent);
    }

    void layHighways()
    {
        m_ways.forEach([&](Cell corner, std::uint8_t) {
            const Cell offset = corner - m_hub;
            if (!isDry(cellOf(corner)))
                return;
            // The main streets take the place of highways near the hub.
            const bool isFar = stepsBetween(corner, m_hub) >= streetsPerHighway;
            if (offset.y % streetsPerHighway == 0 && isFar)
                extend(corner, {1, 0}, Kind::Main);
            if (offset.x % streetsPerHighway == 0 && isFar)
                extend(corner, {0, 1}, Kind::Main);
        });
    }

    void growSideStreets()
    {
        constexpr std::array leastPercents{10, 40, 40, 72};
        const int least = leastPercents[static_cast<std::size_t>(m_sketch.style)];
        for (; !m_growing.empty(); m_growing.pop_front()) {
            const Cell corner = m_growing.front();
            for (const Cell way : fourWays) {
                if (!m_ways.contains(corner + way))
                    continue;
                const Cell middle = floorDivide(pointOf(corner) + pointOf(corner + way), 2);
                const int bustle = m_sketch.bustleAt(middle, m_dice[0]);
                const int percent = bustle > 0 ? least + bustle / 3 : 5;
                const int roll = m_dice[4].below(middle, 100);
                if (roll < percent)
                    extend(corner, way, Kind::Side);
                else if (bustle > 0 && roll < percent + 28)
                    extend(corner, way, Kind::Lane);
            }
        }
    }

    /// A road does not run along the rails, or out into water that it cannot cross.
    bool canCarryOn(Cell cell, Cell way) const
    {
        constexpr int longestBridge = 8;
        if (specOf(m_draft.groundAt(cell)).hasRails && specOf(m_draft.groundAt(cell + way)).hasRails)
            return false;
        int length = 0;
        while (length <= longestBridge && m_draft.hasWater(cell + way * length))
            ++length;
        return length <= longestBridge && m_draft.owns(cell + way * length);
    }

    /// Leads a path to each footbridge, pier and level crossing that a part of a town has kept.
    void meetPaths()
    {
        constexpr int longestPath = 16;
        forEachCell(m_draft.bounds(), [&](Cell cell) {
            const auto isKeptPath = [&](Cell way) {
                const Ground ground = m_draft.groundAt(cell + way);
                return !m_draft.owns(cell + way) && isPaved(ground) && ground != Ground::Pavement;
            };
            if (!m_draft.isFree(cell) || m_draft.hasWater(cell) || specOf(m_draft.groundAt(cell)).hasRails ||
                isRoad(cell) || std::ranges::none_of(fourWays, isKeptPath))
                return;
            for (const Cell step : m_draft.wayToPavement(cell, longestPath).value_or(std::vector{cell}))
                m_draft.lay(step, Ground::Pavement);
        });
    }

    /// Carries a road from outside on until it meets another, and turns it toward the hub if it meets none.
    void meet(const RoadEnd& end)
    {
        Cell way = end.inward;
        for (Cell cell = end.first; m_draft.owns(cell) && !m_draft.isTaken(cell); cell = cell + way) {
            const Cell side{way.y, way.x};
            if (!canCarryOn(cell, way))
                return;
            const bool hasMet = isRoad(cell + side) || isRoad(cell - side);
            layRoad(cell);
            if (hasMet || cell == m_sketch.hub)
                return;
            const Cell toHub = m_sketch.hub - cell;
            if (toHub.x * way.x + toHub.y * way.y == 0)
                way = signs(toHub);
        }
    }

    /// The edge of a selection can cut a street so that it touches another only at a corner.
    void mendCorners()
    {
        forEachCell(m_draft.bounds(), [&](Cell cell) {
            for (const Cell way : {Cell{1, 1}, Cell{1, -1}, Cell{-1, 1}, Cell{-1, -1}}) {
                const Cell first = cell + Cell{way.x, 0};
                const Cell second = cell + Cell{0, way.y};
                if (!m_draft.owns(cell) || !isRoad(cell) || !isRoad(cell + way) || isRoad(first) ||
                    isRoad(second))
                    continue;
                if (m_draft.isFree(first) || m_draft.isFree(second))
                    layRoad(m_draft.isFree(first) ? first : second);
                else
                    m_draft.paint(cell, Ground::Pavement);
            }
        });
    }

    void layRoundabout()
    {
        const Cell hub = m_sketch.hub;
        if (!allCells(Rect::around(hub, 3), [&](Cell cell) {
                return m_draft.owns(cell) && !m_draft.hasWater(cell) &&
                       !specOf(m_draft.groundAt(cell)).hasRails;
            }))
            return;
        forEachCell(Rect::around(hub, 2), [&](Cell cell) { layRoad(cell); });
        forEachCell(Rect::around(hub, 1), [&](Cell cell) { m_draft.lay(cell, Ground::Grass); });
        m_draft.build(hub, m_dice[5].pick({}, {ObjectType::Statue, ObjectType::Fountain}), Facing::SouthWest);
        for (const Cell way : eightWays) {
            if (squaredLength(way) == 2)
                m_draft.build(hub + way, ObjectType::Flowers);
            m_draft.keepOpen(hub + way);
        }
        for (const Cell way : fourWays)
            layCrossing(hub + way * 3, way);
    }

    void layCrossing(Cell cell, Cell way)
    {
        const Cell side{way.y, way.x};
        if (m_draft.groundAt(cell) == Ground::Road && m_draft.isWalk(cell + side) &&
            m_draft.isWalk(cell - side))
            m_draft.lay(cell, Ground::Crossing);
    }

    void layCrossings(Cell corner)
    {
        const Cell junction = cellOf(corner);
        const auto arms = std::ranges::count_if(fourWays, [&](Cell way) { return isRoad(junction + way); });
        if (!isRoad(junction) || (arms < 3 && corner != m_hub))
            return;
        for (const Cell way : fourWays)
            layCrossing(junction + way * 2, way);
    }

    /// Each line of the grid near the hub gets one name, on its stretch of street that is nearest to the hub.
    void nameStreets()
    {
        constexpr int namedReach = 6;
        std::vector<std::pair<Cell, Cell>> stretches;
        forEachCell(Rect::around(m_hub, namedReach).intersected(m_ways.bounds()), [&](Cell corner) {
            for (const Cell way : {Cell{1, 0}, Cell{0, 1}}) {
                if (hasStreet(corner, way))
                    stretches.emplace_back(floorDivide(pointOf(corner) + pointOf(corner + way), 2), way);
            }
        });
        std::ranges::stable_sort(stretches, {},
                                 [](const auto& stretch) { return squaredLength(stretch.first); });
        const std::string style(townStyleNames[static_cast<std::size_t>(m_sketch.style)]);
        std::set<std::pair<std::int64_t, std::int64_t>> named;
        for (const auto& [point, way] : stretches) {
            const std::pair line(way.x, way.x == 0 ? point.x : point.y);
            const Cell cell = m_sketch.at(point);
            const bool isWellInside =
                allCells(Rect::around(cell, 1), [&](Cell near) { return m_draft.owns(near); });
            if (named.contains(line) || m_draft.groundAt(cell) != Ground::Road || !isWellInside)
                continue;
            named.insert(line);
            const bool isMain = way.x != 0 && point.y == 0 && !m_sketch.isPart;
            m_draft.label(cell, m_names.next(style + (isMain ? "-main" : "-street")));
        }
    }

    TownDraft& m_draft;
    const TownSketch& m_sketch;
    NameGiver& m_names;
    Dice m_dice;
    Cell m_hub;
    /// Each corner has a bit for each way in which a street leaves it.
    Grid<std::uint8_t> m_ways;
    std::deque<Cell> m_growing;
    std::vector<Cell> m_bridges;
};

} // namespace

std::vector<RoadEnd> roadEndsOf(const TownDraft& draft)
{
    const auto isRoadOutside = [&](Cell cell) {
        return !draft.owns(cell) && carriesCars(draft.groundAt(cell));
    };
    std::vector<RoadEnd> ends;
    forEachCell(draft.bounds(), [&](Cell cell) {
        for (const Cell inward : fourWays) {
            const Cell last = cell - inward;
            const Cell side{inward.y, inward.x};
            // A road that passes along the edge does not come in.
            const bool passes = isRoadOutside(last + side) && isRoadOutside(last - side);
            const bool isLand = !draft.hasWater(cell) && !specOf(draft.groundAt(cell)).hasRails;
            if (draft.owns(cell) && isLand && isRoadOutside(last) &&
                (!passes || isRoadOutside(last - inward)))
                ends.push_back({cell, inward});
        }
    });
    return ends;
}

std::optional<Cell> layStreets(TownDraft& draft, const TownSketch& sketch, std::span<const RoadEnd> ends,
                               NameGiver& names, Dice dice)
{
    return StreetLayer(draft, sketch, names, dice).run(ends);
}

} // namespace gridcade::lemonade
