#include "core/lemonade/day/passengers.h"

#include <set>

namespace gridcade::lemonade {

Arrival Trainload::passenger(int index, const Crowd& crowd, Random random) const
{
    constexpr int ticksToFirst = ticksPerSecond / 2;
    constexpr int ticksToEmpty = 3 * ticksPerSecond;
    Arrival arrival =
        crowd.passenger(call.station, call.tick + ticksToFirst + ticksToEmpty * index / people, random);
    arrival.line = call.line;
    return arrival;
}

std::vector<Trainload> trainloadsFor(const District& district, const Railway& railway,
                                     const Scenario& scenario)
{
    if (railway.calls().empty())
        return {};
    std::set<Cell> stations;
    for (const Place& place : district) {
        if (place.purpose == Purpose::Station)
            stations.insert(place.inside);
    }
    constexpr int fewest = 4;
    constexpr int most = 40;
    std::vector<Trainload> loads;
    for (const TrainCall& call : railway.calls()) {
        // Each tile of a station brings one person for every hundred in town.
        if (stations.contains(call.station.inside))
            loads.push_back({call, std::clamp(scenario.walkers * call.station.area / 100, fewest, most)});
    }
    return loads;
}

} // namespace gridcade::lemonade
