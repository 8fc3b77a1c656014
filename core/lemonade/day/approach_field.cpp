#include "core/lemonade/day/approach_field.h"

#include "core/lemonade/town/places.h"

#include <queue>

namespace gridcade::lemonade {
namespace {

constexpr int reachInSpots = 16 * spotsPerTile;
/// Three aisles of this length lead straight to the counter. They cost less to walk, so that people wait in
/// lines and not in a huddle.
constexpr int aisleLength = 5 * spotsPerTile;

bool isInAisle(Spot fromCounter)
{
    return (fromCounter.x == 0 || fromCounter.y == 0) && stepsBetween(fromCounter, {}) <= aisleLength;
}

} // namespace

ApproachField::ApproachField(const Town& town, const Terrain& terrain, Cell stand, Cell door)
    : m_stand(stand), m_counter(door * spotsPerTile + Spot{1, 1} + (stand - door)),
      m_corner(m_counter - Spot{reachInSpots, reachInSpots}),
      m_entries(2 * reachInSpots + 1, 2 * reachInSpots + 1)
{
    const Cell firstTile = floorDivide(m_corner, spotsPerTile);
    Grid<std::uint8_t> factors(m_entries.width() / spotsPerTile + 2, m_entries.height() / spotsPerTile + 2);
    factors.forEach([&](Cell tile, auto) { factors[tile] = terrain.factor(firstTile + tile); });
    const auto factor = [&](Spot spot) {
        const Cell offset = spot - firstTile * spotsPerTile;
        return m_entries.contains(spot - m_corner)
                   ? factors[{offset.x / spotsPerTile, offset.y / spotsPerTile}]
                   : 0;
    };
    using Reached = std::pair<int, Spot>;
    std::priority_queue<Reached, std::vector<Reached>, std::greater<>> open;
    open.emplace(0, m_counter);
    m_entries[m_counter - m_corner] = {0, 0, m_counter};
    while (!open.empty()) {
        const auto [soFar, spot] = open.top();
        open.pop();
        Entry& here = m_entries[spot - m_corner];
        if (soFar > here.cost)
            continue;
        here.allowsWaiting = here.steps % stepsBetweenPlaces == 0 &&
                             isSafeToStandOn(town.groundAt(floorDivide(spot, spotsPerTile)));
        for (const Cell way : eightWays) {
            const Spot next = spot + way;
            const bool isEdgeStep = way.x == 0 || way.y == 0;
            if (factor(next) == 0 ||
                (!isEdgeStep && (isInAisle(spot - m_counter) || factor(spot + Cell{way.x, 0}) == 0 ||
                                 factor(spot + Cell{0, way.y}) == 0)))
                continue;
            const int step = factor(next) * (isEdgeStep ? edgeStepCost : cornerStepCost);
            const int cost = soFar + (isInAisle(next - m_counter) ? step / 2 : step);
            if (Entry& there = m_entries[next - m_corner]; cost < there.cost) {
                there = {cost, here.steps + 1, spot};
                open.emplace(cost, next);
            }
        }
    }
}

int ApproachField::stepsFromTile(Cell tile) const
{
    const Spot middle = tile * spotsPerTile + Spot{1, 1};
    return contains(middle) ? steps(middle) : INT32_MAX;
}

Spot ApproachField::nextPlace(Spot spot) const
{
    spot = ahead(spot);
    while (!allowsWaiting(spot))
        spot = ahead(spot);
    return spot;
}

std::vector<Spot> ApproachField::stepsAhead(Spot spot) const
{
    std::vector<Spot> spots;
    while (spot != m_counter && (spots.empty() || !allowsWaiting(spot))) {
        spot = entry(spot).ahead;
        spots.push_back(spot);
    }
    return spots;
}

std::vector<Spot> ApproachField::wayToNearest(Spot from, const std::function<bool(Spot)>& wanted) const
{
    if (!contains(from))
        return {};
    std::vector<Spot> reached{from};
    std::map<Spot, Spot> cameFrom{{from, from}};
    for (std::size_t next = 0; next < reached.size(); ++next) {
        const Spot spot = reached[next];
        if (wanted(spot)) {
            std::vector<Spot> way{spot};
            while (way.back() != from)
                way.push_back(cameFrom[way.back()]);
            std::ranges::reverse(way);
            return way;
        }
        for (const Cell way : fourWays) {
            if (!contains(spot + way))
                continue;
            const bool isNew = cameFrom.emplace(spot + way, spot).second;
            if (isNew)
                reached.push_back(spot + way);
        }
    }
    return {};
}

} // namespace gridcade::lemonade
