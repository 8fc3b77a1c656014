#include "core/lemonade/town/survey.h"

namespace gridcade::lemonade {
namespace {

constexpr int sampleSize = 500;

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
            if (field.stepsFromTile(tile) <= signReachSteps && isSafeToStandOn(town.groundAt(tile)))
                m_signTiles[tile];
        }
    }

    std::ranges::transform(districts.front(), std::back_inserter(m_doors), &Place::door);
    Router router(terrain);
    const Crowd crowd({districts.front()}, town.scenario, isWeekend, {});
    const int walkers = town.scenario.walkers / static_cast<int>(districts.size());
    for (std::uint64_t trip = 0; trip < sampleSize; ++trip)
        follow(crowd.townsperson(Random(0, {SurveyStream, trip})), walkers, router, field);

    constexpr int tripsPerRush = 50;
    for (const Rush& rush : town.scenario.programme.rushes) {
        for (int trip = 0; trip < tripsPerRush && rush.happensOn(isWeekend); ++trip)
            follow(crowd.inRush(rush, Random(0, {SurveyStream, m_trips.size()})),
                   rush.people * sampleSize / tripsPerRush, router, field);
    }

    if (trainloads.empty())
        return;
    const int tripsEach = std::max(1, sampleSize / 2 / static_cast<int>(trainloads.size()));
    for (const Trainload& load : trainloads) {
        for (int trip = 0; trip < tripsEach; ++trip)
            follow(load.passenger(0, crowd, Random(0, {SurveyStream, m_trips.size()})),
                   load.people * sampleSize / tripsEach, router, field);
    }
}

void Survey::follow(const Arrival& arrival, int weight, Router& router, const ApproachField& field)
{
    const Walker& walker = arrival.walker;
    int tick = arrival.tick;
    const auto trip = static_cast<int>(m_trips.size());
    m_trips.push_back({walker.kind, weight});
    const Cell start = floorDivide(walker.motion.path.front(), unitsPerTile);
    for (const Cell tile : router.find(start, walker.destination.door, routeSearchCap).steps) {
        if (const int steps = field.stepsFromTile(tile); steps < m_trips.back().nearestSteps) {
            m_trips.back().nearestSteps = steps;
            m_trips.back().hour = std::min(tick * hoursOpen / duskTick, hoursOpen - 1);
        }
        tick += unitsPerTile / walker.speed;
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

std::array<Passers, hoursOpen> Survey::passersByHour(int noticeSteps, const std::vector<Cell>& signs) const
{
    const std::vector<bool> trips = reached(noticeSteps, signs);
    std::array<Passers, hoursOpen> hours;
    for (std::size_t trip = 0; trip < trips.size(); ++trip)
        hours[m_trips[trip].hour].byKind[rowOf(m_trips[trip].kind)] += trips[trip] ? m_trips[trip].weight : 0;
    for (Passers& hour : hours) {
        for (int& count : hour.byKind)
            count = (count + sampleSize / 2) / sampleSize;
    }
    return hours;
}

double Survey::shareAlsoPassing(const Survey& other) const
{
    if (m_doors != other.m_doors || m_trips.size() != other.m_trips.size())
        return 0;
    constexpr int passingSteps = 4 * spotsPerTile;
    double here = 1;
    double both = 0;
    for (std::size_t trip = 0; trip < m_trips.size(); ++trip) {
        const int weight = m_trips[trip].nearestSteps <= passingSteps ? m_trips[trip].weight : 0;
        here += weight;
        both += other.m_trips[trip].nearestSteps <= passingSteps ? weight : 0;
    }
    return both / here;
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
