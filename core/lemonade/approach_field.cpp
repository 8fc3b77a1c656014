#include "core/lemonade/approach_field.h"

#include <set>

namespace gridcade::lemonade {
namespace {

constexpr int reachInSpots = 16 * spotsPerTile;

} // namespace

ApproachField::ApproachField(const Town& town, const Terrain& terrain, Cell stand, Cell door)
    : m_stand(stand), m_counter(door * spotsPerTile + Spot{1, 1} + (stand - door)),
      m_corner(m_counter - Spot{reachInSpots, reachInSpots}),
      m_entries(2 * reachInSpots + 1, 2 * reachInSpots + 1)
{
    const auto factor = [&](Spot spot) {
        return m_entries.contains(spot - m_corner) ? terrain.factor(floorDivide(spot, spotsPerTile)) : 0;
    };
    std::set<std::pair<int, Spot>> open{{0, m_counter}};
    m_entries[m_counter - m_corner] = {0, 0, m_counter};
    while (!open.empty()) {
        const Spot spot = open.extract(open.begin()).value().second;
        Entry& here = m_entries[spot - m_corner];
        here.allowsWaiting = !carriesCars(town.groundAt(floorDivide(spot, spotsPerTile)));
        for (const Cell way : eightWays) {
            const Spot next = spot + way;
            if (factor(next) == 0 || factor(spot + Cell{way.x, 0}) == 0 || factor(spot + Cell{0, way.y}) == 0)
                continue;
            const int cost =
                here.cost + factor(next) * (way.x == 0 || way.y == 0 ? edgeStepCost : cornerStepCost);
            if (Entry& there = m_entries[next - m_corner]; cost < there.cost) {
                open.erase({there.cost, next});
                there = {cost, here.steps + 1, spot};
                open.emplace(cost, next);
            }
        }
    }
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
            if (contains(spot + way) && cameFrom.emplace(spot + way, spot).second)
                reached.push_back(spot + way);
        }
    }
    return {};
}

} // namespace gridcade::lemonade
