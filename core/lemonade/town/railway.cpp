#include "core/lemonade/town/railway.h"

#include "core/lemonade/day/crowd.h"

namespace gridcade::lemonade {
namespace {

constexpr int topTrainSpeed = 100;
constexpr int trainAcceleration = 2;
/// Trains follow each other no closer than this, so that a stand can serve one crowd before the next.
constexpr int ticksBetweenTrains = 30 * ticksPerSecond;
constexpr int shortestRest = 8 * ticksPerSecond;
constexpr std::size_t mostStops = 12;

bool isLevelCrossing(const Town& town, Cell cell)
{
    return isClearTrack(town, cell) && specOf(town.groundAt(cell)).personFactor != 0;
}

/// Works out one round of a line's train, tick by tick.
class RoundPlanner {
public:
    RoundPlanner(const Town& town, RailLine& line)
        : m_town(town), m_line(line), m_first(endAt(line.track.firstEnd(), 0, 1)),
          m_last(endAt(line.track.lastEnd(), line.track.length(), -1))
    {
        findStops();
    }

    /// Fills the line's round, and returns its calls with their ticks in the round.
    std::vector<TrainCall> plan()
    {
        const Track& track = m_line.track;
        if (track.isLoop()) {
            const int start = m_stops.empty() ? clearPlaceNear(0) : m_stops.front().middle;
            for (Stop& stop : m_stops)
                stop.middle += stop.middle == start ? track.length() : 0;
            std::ranges::stable_sort(m_stops, {}, &Stop::middle);
            m_now.middle = start;
            runTo(start + track.length());
            restUntil(ticksBetweenTrains);
            return m_calls;
        }
        m_now.middle = m_first;
        runTo(m_last);
        if (track.lastEnd() == Track::End::Open) {
            restUntil(ticksBetweenTrains);
            m_now.isTurned = true;
        } else {
            stand(ticksAtStation / 2);
        }
        const int turned = m_now.isTurned ? ticks() : 0;
        std::ranges::reverse(m_stops);
        runTo(m_first);
        restUntil(turned + ticksBetweenTrains);
        return m_calls;
    }

private:
    struct Stop {
        int middle = 0;
        std::vector<Place> stations;
    };

    int ticks() const { return static_cast<int>(m_line.round.size()); }

    /// Returns where the train's middle is when it has reached the buffers, or is well out of town.
    int endAt(Track::End end, int distance, int inward) const
    {
        constexpr int brakingDistance = topTrainSpeed * topTrainSpeed / (2 * trainAcceleration);
        if (end == Track::End::Open)
            return distance - inward * (m_line.halfLength() + brakingDistance);
        return distance + inward * (m_line.halfLength() + unitsPerTile / 4);
    }

    bool blocksCrossing(int middle) const
    {
        return std::ranges::any_of(m_line.tilesUnder({middle}),
                                   [&](Cell tile) { return isLevelCrossing(m_town, tile); });
    }

    /// Returns a place to stand that is beside this one, and off the level crossings if it can be.
    int clearPlaceNear(int wanted) const
    {
        const auto onTrack = [&](int middle) {
            return m_line.track.isLoop() ? middle : std::clamp(middle, m_first, m_last);
        };
        for (int shift = 0; shift <= m_line.halfLength(); shift += unitsPerTile / 4) {
            for (const int middle : {onTrack(wanted + shift), onTrack(wanted - shift)}) {
                if (!blocksCrossing(middle))
                    return middle;
            }
        }
        return onTrack(wanted);
    }

    /// Returns the anchor of a station that lies this way from the track, with at most a platform between.
    std::optional<Cell> stationBeside(Cell tile, Cell way) const
    {
        const Cell next = tile + way;
        const bool isPlatform = m_town.contains(next) && isPaved(m_town.groundAt(next)) &&
                                !specOf(m_town.groundAt(next)).hasRails && !m_town.objectAt(next);
        const auto* found = m_town.objects.covering(isPlatform ? next + way : next);
        if (!found || m_town.roleOf(found->second) != Purpose::Station)
            return std::nullopt;
        return found->first;
    }

    void findStops()
    {
        const Track& track = m_line.track;
        std::map<Cell, std::vector<int>> alongside;
        for (std::size_t tile = 0; tile < track.tiles().size(); ++tile) {
            for (const Cell way : fourWays) {
                if (const auto anchor = stationBeside(track.tiles()[tile], way))
                    alongside[*anchor].push_back(track.middleOf(tile));
            }
        }
        std::vector<Stop> stops;
        for (const auto& [anchor, places] : alongside) {
            stops.push_back({clearPlaceNear(places[places.size() / 2])});
            if (const auto station = placeOf(m_town, anchor))
                stops.back().stations.push_back(*station);
        }
        std::ranges::stable_sort(stops, {}, &Stop::middle);
        for (const Stop& stop : stops) {
            if (!m_stops.empty() && stop.middle - m_stops.back().middle <= m_line.halfLength())
                std::ranges::copy(stop.stations, std::back_inserter(m_stops.back().stations));
            else if (m_stops.size() < mostStops)
                m_stops.push_back(stop);
        }
    }

    void stand(int count) { m_line.round.insert(m_line.round.end(), count, m_now); }

    void restUntil(int tick)
    {
        // A train that would keep a crossing shut goes to its shed instead.
        m_now.isInTown = !blocksCrossing(m_now.middle);
        stand(std::max(tick - ticks(), shortestRest));
        m_now.isInTown = true;
    }

    void driveTo(int goal)
    {
        int speed = 0;
        while (m_now.middle != goal) {
            const int left = std::abs(goal - m_now.middle);
            speed = std::min(speed + trainAcceleration, topTrainSpeed);
            while (speed > trainAcceleration && speed * speed > 2 * trainAcceleration * left)
                --speed;
            m_now.middle += std::clamp(goal - m_now.middle, -speed, speed);
            stand(1);
        }
    }

    void runTo(int goal)
    {
        for (const Stop& stop : m_stops) {
            if (stop.middle == m_now.middle)
                continue;
            driveTo(stop.middle);
            for (const Place& station : stop.stations)
                m_calls.push_back({.tick = ticks(), .station = station});
            stand(ticksAtStation);
        }
        driveTo(goal);
    }

    const Town& m_town;
    RailLine& m_line;
    int m_first;
    int m_last;
    std::vector<Stop> m_stops;
    TrainPlace m_now;
    std::vector<TrainCall> m_calls;
};

} // namespace

TrainPlace RailLine::placeAt(int tick) const
{
    const int since = tick - firstTick;
    const auto length = static_cast<int>(round.size());
    return since < 0 || since >= rounds * length ? round.back() : round[since % length];
}

std::vector<Cell> RailLine::tilesUnder(TrainPlace place) const
{
    if (!place.isInTown)
        return {};
    return track.tilesBetween(place.middle - halfLength(), place.middle + halfLength());
}

Railway::Railway(const Town& town, Cell centre) : m_layout(town.layout)
{
    for (Track& track : tracksIn(town, centre, mostRailLines))
        addLine(town, std::move(track));
    std::ranges::stable_sort(m_calls, {}, &TrainCall::tick);
}

std::optional<std::size_t> Railway::crossingAt(Cell tile) const
{
    const int mark = markAt(tile);
    return mark > 0 ? std::optional<std::size_t>(mark - 1) : std::nullopt;
}

void Railway::markCrossing(const Town& town, Cell start)
{
    if (m_crossings.empty())
        m_marks = Grid<int>(town.ground.width(), town.ground.height());
    std::vector<Cell>& tiles = m_crossings.emplace_back().tiles;
    const auto take = [&](Cell cell) {
        m_marks[town.slotOf(cell)] = static_cast<int>(m_crossings.size());
        tiles.push_back(cell);
    };
    take(start);
    // The list grows while it is read.
    std::size_t next = 0;
    while (next < tiles.size()) {
        const Cell from = tiles[next++];
        for (const Cell way : eightWays) {
            const Cell cell = from + way;
            if (!town.contains(cell) || markAt(cell) > 0)
                continue;
            if (isLevelCrossing(town, cell))
                take(cell);
            else
                m_marks[town.slotOf(cell)] = -1;
        }
    }
}

void Railway::addLine(const Town& town, Track track)
{
    for (const Cell tile : track.tiles()) {
        if (isLevelCrossing(town, tile) && !crossingAt(tile))
            markCrossing(town, tile);
    }
    const std::size_t index = m_lines.size();
    const int carriages = std::clamp(track.length() / (3 * carriageLength), 2, 4);
    RailLine& line = m_lines.emplace_back(RailLine{std::move(track), carriages});
    const std::vector<TrainCall> calls = RoundPlanner(town, line).plan();

    // The lines take turns, and each ends its day at about dusk, so that no crossing keeps anyone out late.
    const auto length = static_cast<int>(line.round.size());
    line.firstTick = (6 + static_cast<int>(index) * 11 % 30) * ticksPerSecond;
    line.rounds = std::max(1, (duskTick - line.firstTick + length * 2 / 3) / length);
    for (int round = 0; round < line.rounds; ++round) {
        for (const TrainCall& call : calls) {
            const int tick = line.firstTick + round * length + call.tick;
            if (tick + ticksAtStation < duskTick)
                m_calls.push_back({tick, index, call.station});
        }
    }
    addPassages(index);
}

void Railway::addPassages(std::size_t line)
{
    const std::vector<TrainPlace>& round = m_lines[line].round;
    for (int tick = 0; tick < std::ssize(round); ++tick) {
        for (const Cell tile : m_lines[line].tilesUnder(round[tick])) {
            const auto crossing = crossingAt(tile);
            if (!crossing)
                continue;
            auto& passages = m_crossings[*crossing].passages;
            if (passages.empty() || passages.back().line != line || passages.back().to < tick - 1)
                passages.push_back({line, tick, tick});
            passages.back().to = tick;
        }
    }
}

} // namespace gridcade::lemonade
