#include "core/lemonade/town/survey.h"

namespace gridcade::lemonade {
namespace {

constexpr int sampleSize = 500;

int stepsFrom(const ApproachField& field, Cell tile)
{
    const Spot middle = tile * spotsPerTile + Spot{1, 1};
    return field.contains(middle) ? field.steps(middle) : INT32_MAX;
}

} // namespace

Survey::Survey(const Town& town, const Terrain& terrain, const Site& site,
               const std::vector<District>& districts, const std::vector<Trainload>& trainloads,
               bool isWeekend)
{
    const ApproachField field(town, terrain, site.at, site.door());
    constexpr int reach = signReachSteps / spotsPerTile + 1;
    for (int y = -reach; y <= reach; ++y) {
        for (int x = -reach; x <= reach; ++x) {
            const Cell tile = site.door() + Cell{x, y};
            if (stepsFrom(field, tile) <= signReachSteps && isSafeToStandOn(town.groundAt(tile)))
                m_signTiles[tile];
        }
    }

    Router router(terrain);
    const Crowd crowd({districts.front()}, town.scenario, isWeekend, {});
    const int walkers = town.scenario.walkers / static_cast<int>(districts.size());
    for (std::uint64_t trip = 0; trip < sampleSize; ++trip)
        follow(crowd.townsperson(Random(0, {SurveyStream, trip})).walker, walkers, router, field);

    if (trainloads.empty())
        return;
    const int tripsEach = std::max(1, sampleSize / 2 / static_cast<int>(trainloads.size()));
    for (const Trainload& load : trainloads) {
        for (int trip = 0; trip < tripsEach; ++trip)
            follow(load.passenger(0, crowd, Random(0, {SurveyStream, m_trips.size()})).walker,
                   load.people * sampleSize / tripsEach, router, field);
    }
}

void Survey::follow(const Walker& walker, int weight, Router& router, const ApproachField& field)
{
    const auto trip = static_cast<int>(m_trips.size());
    m_trips.push_back({walker.kind, weight});
    const Cell start = floorDivide(walker.motion.path.front(), unitsPerTile);
    for (const Cell tile : router.find(start, walker.destination.door, routeSearchCap).steps) {
        m_trips.back().nearestSteps = std::min(m_trips.back().nearestSteps, stepsFrom(field, tile));
        for (const Cell way : {Cell{}, fourWays[0], fourWays[1], fourWays[2], fourWays[3]}) {
            const auto sign = m_signTiles.find(tile + way);
            if (sign != m_signTiles.end() && (sign->second.empty() || sign->second.back() != trip))
                sign->second.push_back(trip);
        }
    }
}

int Survey::weightOfNew(const std::vector<int>& readers, const std::vector<bool>& reached) const
{
    int weight = 0;
    for (const int trip : readers)
        weight += reached[trip] ? 0 : m_trips[trip].weight;
    return weight;
}

std::vector<bool> Survey::reached(int noticeSteps, const std::vector<Cell>& signs) const
{
    std::vector<bool> trips(m_trips.size());
    for (std::size_t trip = 0; trip < trips.size(); ++trip)
        trips[trip] = m_trips[trip].nearestSteps <= noticeSteps;
    for (const Cell sign : signs) {
        if (const auto readers = m_signTiles.find(sign); readers != m_signTiles.end()) {
            for (const int trip : readers->second)
                trips[trip] = true;
        }
    }
    return trips;
}

Passers Survey::passers(int noticeSteps, const std::vector<Cell>& signs) const
{
    const std::vector<bool> trips = reached(noticeSteps, signs);
    Passers passers;
    for (std::size_t trip = 0; trip < trips.size(); ++trip)
        passers.byKind[static_cast<std::size_t>(m_trips[trip].kind)] +=
            trips[trip] ? m_trips[trip].weight : 0;
    for (int& count : passers.byKind)
        count = (count + sampleSize / 2) / sampleSize;
    return passers;
}

std::map<Cell, int> Survey::signGains(int noticeSteps, const std::vector<Cell>& signs) const
{
    const std::vector<bool> trips = reached(noticeSteps, signs);
    std::map<Cell, int> gains;
    for (const auto& [tile, readers] : m_signTiles)
        gains[tile] = weightOfNew(readers, trips) / sampleSize;
    return gains;
}

std::optional<Cell> Survey::bestSignTile(int noticeSteps, const std::vector<Cell>& signs) const
{
    const std::vector<bool> trips = reached(noticeSteps, signs);
    std::optional<Cell> best;
    int most = 0;
    for (const auto& [tile, readers] : m_signTiles) {
        if (const int more = weightOfNew(readers, trips); more > most) {
            most = more;
            best = tile;
        }
    }
    return best;
}

} // namespace gridcade::lemonade
