#include "core/life/analysis/object_spotter.h"

#include "core/life/analysis/clusters.h"
#include "core/life/analysis/pseudo_objects.h"

#include <numeric>

namespace gridcade::life {
namespace {

constexpr std::size_t mostCellsSpotted = 160;
constexpr int longestPeriodSpotted = 60;

/// Gathering cells that lie further apart than this would take too long.
constexpr int farthestJoined = 24;

StandingObject objectFrom(const Cycle& cycle, const ShapeRunner& runner)
{
    const Cell corner = boundsOf(cycle.phases.front()).topLeft();
    Cell sum;
    double count = 0;
    for (const Shape& phase : cycle.phases) {
        for (const CellChange& cell : phase)
            sum = sum + (cell.at - corner);
        count += static_cast<double>(phase.size());
    }
    return {runner.apgcodeOf(cycle), cycle.phases.front(), cycle.shift,
            static_cast<double>(sum.x) / count + 0.5, static_cast<double>(sum.y) / count + 0.5};
}

/// Returns how far `other` is from `lane`: to the side of it, and along it.
std::pair<double, double> offsetFrom(const Lane& lane, const Lane& other)
{
    const double x =
        static_cast<double>(other.at.x) - static_cast<double>(lane.at.x) + other.fractionX - lane.fractionX;
    const double y =
        static_cast<double>(other.at.y) - static_cast<double>(lane.at.y) + other.fractionY - lane.fractionY;
    const auto across = static_cast<double>(lane.heading.x);
    const auto down = static_cast<double>(lane.heading.y);
    return {x * down - y * across, x * across + y * down};
}

} // namespace

ObjectSpotter::ObjectSpotter(const Rule& rule)
    : m_rule(rule.keepsHistory() ? rule.twoStateRule() : rule), m_runner(m_rule)
{
}

const std::vector<StandingObject>& ObjectSpotter::objectsOf(const Shape& cluster, std::int64_t generation,
                                                            const std::atomic<bool>& cancel)
{
    std::u32string key(1, m_runner.parityOf(generation));
    for (const auto& [at, state] : cluster)
        key.append({static_cast<char32_t>(at.x), static_cast<char32_t>(at.y << 8 | state)});
    const auto [known, isNew] = m_known.try_emplace(key);
    if (!isNew)
        return known->second;
    if (const auto cycle = m_runner.cycleOf(cluster, generation, longestPeriodSpotted, cancel)) {
        for (const Cycle& part :
             m_rule.wide ? std::vector{*cycle} : independentParts(*cycle, m_runner, cancel))
            known->second.push_back(objectFrom(part, m_runner));
    }
    return known->second;
}

Sighting ObjectSpotter::spot(const Snapshot& snapshot, const std::atomic<bool>& cancel)
{
    const Cells cells = restated(snapshot.cells, snapshot.rule, m_rule);
    Sighting sighting{.rest = shapeOf(cells)};
    // Some phases of an oscillator fall into pieces that lie further apart.
    const int range = m_rule.wide ? m_rule.wide->reach : 1;
    for (const int reach : {interactionRange * range, 3 * range, 5 * range, 8 * range}) {
        if (reach > farthestJoined)
            break;
        const Shape waiting = std::exchange(sighting.rest, {});
        Envelope envelope;
        envelope.add(Cells().with(waiting));
        for (const CellChange& first : waiting) {
            Shape cluster;
            for (const Cell place : envelope.takeCluster(first.at, reach, cancel))
                cluster.push_back({place, m_rule.states == 2 ? State{1} : cells.stateAt(place)});
            const std::size_t countBefore = sighting.objects.size();
            if (!cluster.empty() && cluster.size() <= mostCellsSpotted) {
                sortShape(cluster);
                const Cell corner = boundsOf(cluster).topLeft();
                for (StandingObject object :
                     objectsOf(movedBy(cluster, Cell{} - corner), snapshot.generation, cancel)) {
                    object.cells = movedBy(std::move(object.cells), corner);
                    sighting.objects.push_back(std::move(object));
                }
            }
            if (sighting.objects.size() == countBefore)
                sighting.rest.insert(sighting.rest.end(), cluster.begin(), cluster.end());
        }
    }
    sortShape(sighting.rest);
    return sighting;
}

std::vector<Lane> lanesOf(const Sighting& sighting)
{
    std::vector<Lane> lanes;
    for (const StandingObject& ship : sighting.objects) {
        if (!ship.moves())
            continue;
        const std::int64_t common = std::gcd(ship.shift.x, ship.shift.y);
        const Lane lane{boundsOf(ship.cells).topLeft(),
                        ship.middleX,
                        ship.middleY,
                        {ship.shift.x / common, ship.shift.y / common}};
        const auto same = std::ranges::find_if(lanes, [&](const Lane& other) {
            return other.heading == lane.heading && std::abs(offsetFrom(other, lane).first) < 0.5;
        });
        if (same == lanes.end())
            lanes.push_back(lane);
        else if (offsetFrom(*same, lane).second < 0)
            *same = lane;
    }
    return lanes;
}

} // namespace gridcade::life
