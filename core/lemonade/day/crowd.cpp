#include "core/lemonade/day/crowd.h"

#include <numeric>

namespace gridcade::lemonade {
namespace {

/// What one kind of walker does on weekdays, or at weekends.
struct Habits {
    int weight;
    std::array<Purpose, 3> errands;
    /// The middles of their rushes, in percent of the day; 0 stands for any time.
    std::array<int, 5> times;
};

struct Character {
    Cents budget;
    int patienceSeconds;
    int speed;
    Habits weekdays;
    Habits weekends;
};

using enum Purpose;

// The characters are in WalkerKind's order.
constexpr std::array<Character, kindCount> characters{{
    {60,
     40,
     30,
     {26, {School, School, Play}, {10, 66, 66, 66, 0}},
     {30, {Play, Play, Leisure}, {35, 60, 60, 0, 0}}},
    {140,
     22,
     31,
     {44, {Work, Station, Work}, {12, 12, 48, 84, 84}},
     {8, {Shopping, Leisure, Station}, {48, 0, 0, 0, 0}}},
    {110,
     30,
     44,
     {12, {Leisure, Leisure, OutOfTown}, {20, 88, 0, 0, 0}},
     {36, {Leisure, Leisure, Leisure}, {18, 18, 78, 0, 0}}},
    {90,
     72,
     22,
     {18, {Shopping, Shopping, Leisure}, {32, 32, 0, 0, 0}},
     {26, {Leisure, Leisure, Shopping}, {45, 45, 0, 0, 0}}},
}};

const Character& characterOf(WalkerKind kind)
{
    return characters[static_cast<std::size_t>(kind)];
}

int arrivalTick(const Habits& habits, Random& random)
{
    const int time = random.pick(habits.times);
    if (time == 0)
        return random.below(duskTick);
    const int early = random.below(duskTick / 10);
    return duskTick * time / 100 - early + random.below(duskTick / 10);
}

/// Returns the point at which a walker appears or vanishes. People go into a building, but stop short of a
/// bench or a swing.
Point thresholdOf(const Place& place)
{
    int sixthsOfTile = 4;
    if (place.purpose == Leisure || place.purpose == Play)
        sixthsOfTile = 2;
    else if (place.purpose == OutOfTown)
        sixthsOfTile = 3;
    return centreOfTile(place.door) + (place.inside - place.door) * (unitsPerTile * sixthsOfTile / 6);
}

/// Returns how many more people of a kind come out because the buildings of their main errand are large.
/// Without it, enlarging a town's only school would bring no more children.
int extraDrawPercent(const std::vector<District>& districts, Purpose errand)
{
    constexpr int percentPerTile = 10;
    constexpr int mostPercent = 100;
    std::int64_t buildings = 0;
    std::int64_t extraTiles = 0;
    for (const District& district : districts) {
        for (const Place& place : district) {
            if (place.purpose == errand) {
                ++buildings;
                extraTiles += place.area - 1;
            }
        }
    }
    if (buildings == 0)
        return 0;
    return static_cast<int>(std::min<std::int64_t>(percentPerTile * extraTiles / buildings, mostPercent));
}

} // namespace

Cents usualBudget(WalkerKind kind, int temperature, const Scenario& scenario)
{
    return characterOf(kind).budget * (700 + 25 * (temperature - 15)) * scenario.programme.wealth / 100'000;
}

Crowd::Crowd(const std::vector<District>& districts, const Scenario& scenario, bool isWeekend,
             const Weather& weather)
    : m_scenario(&scenario),
      m_weights{scenario.children, scenario.commuters, scenario.joggers, scenario.retirees},
      m_isWeekend(isWeekend), m_weather(weather)
{
    for (std::size_t kind = 0; kind < kindCount; ++kind) {
        const Habits& habits = isWeekend ? characters[kind].weekends : characters[kind].weekdays;
        m_weights[kind] *= habits.weight;
        m_weights[kind] += m_weights[kind] * extraDrawPercent(districts, habits.errands.front()) / 100;
    }
    for (const District& district : districts) {
        Directory& directory = m_directories.emplace_back();
        for (const Place& place : district) {
            std::fill_n(std::back_inserter(directory.all), place.area, place);
            std::fill_n(std::back_inserter(directory.byPurpose[place.purpose]), place.area, place);
        }
    }
}

Place Crowd::Directory::pick(Purpose purpose, Random& random) const
{
    // Any place serves if the town has none for this purpose.
    const auto found = byPurpose.find(purpose);
    return random.pick(found == byPurpose.end() ? all : found->second);
}

WalkerKind Crowd::pickKind(Random& random) const
{
    int ticket = random.below(std::accumulate(m_weights.begin(), m_weights.end(), 0));
    std::size_t kind = 0;
    while (ticket >= m_weights[kind]) {
        ticket -= m_weights[kind];
        ++kind;
    }
    return allKinds[kind];
}

Arrival Crowd::make(WalkerKind kind, const Directory& directory, Random& random) const
{
    const Character& character = characterOf(kind);
    const Habits& habits = m_isWeekend ? character.weekends : character.weekdays;
    const int tick = arrivalTick(habits, random);
    Walker walker{.kind = kind, .looks = random.next()};
    walker.speed = character.speed + random.between(-3, 3);
    walker.lane = {random.between(-widestLane, widestLane), random.between(-widestLane, widestLane)};
    walker.pushiness = random.below(1000);
    walker.fickleness = random.below(1000);
    walker.patience = character.patienceSeconds * ticksPerSecond * random.between(85, 125) / 100;
    walker.mostPaid = usualBudget(kind, m_weather.temperature, *m_scenario) *
                      random.between(100 - budgetSpreadPercent, 100 + budgetSpreadPercent) / 100;
    walker.wantsADrink = random.percent(thirstChance(m_weather));
    walker.canBeTempted = true;

    Place origin = directory.pick(random.percent(70) ? Home : OutOfTown, random);
    const Purpose errand = random.pick(habits.errands);
    constexpr int tries = 4;
    for (int attempt = 0; attempt < tries; ++attempt) {
        walker.destination = directory.pick(errand, random);
        if (stepsBetween(origin.door, walker.destination.door) > 3)
            break;
    }
    // As the day wears on, more of them are on the way back.
    if (random.below(duskTick) < tick)
        std::swap(origin, walker.destination);
    walker.motion.placeAt(thresholdOf(origin));
    walker.motion.follow({centreOfTile(origin.door) + walker.lane});
    return {tick, walker};
}

Arrival Crowd::townsperson(Random random) const
{
    const WalkerKind kind = pickKind(random);
    return make(kind, m_directories[random.below(static_cast<int>(m_directories.size()))], random);
}

Arrival Crowd::visitor(Cell tile, std::optional<WalkerKind> kind, Random random) const
{
    Arrival arrival = make(kind ? *kind : pickKind(random), m_directories.front(), random);
    arrival.walker.callsAt = tile;
    return arrival;
}

Arrival Crowd::companion(const Arrival& leader, int place, Random random) const
{
    constexpr int ticksApart = 7;
    Arrival arrival = make(leader.walker.kind, m_directories.front(), random);
    Walker& walker = arrival.walker;
    arrival.tick = leader.tick + place * ticksApart;
    walker.speed = leader.walker.speed;
    walker.destination = leader.walker.destination;
    walker.callsAt = leader.walker.callsAt;
    walker.motion.placeAt(leader.walker.motion.position);
    walker.motion.follow({leader.walker.motion.path.front() - leader.walker.lane + walker.lane});
    return arrival;
}

Arrival Crowd::inRush(const Rush& rush, Random random) const
{
    constexpr int ticksToEmpty = 6 * ticksPerSecond;
    const Directory& directory = m_directories.front();
    const auto found = directory.byPurpose.find(rush.from);
    const Place origin = std::ranges::max(found == directory.byPurpose.end() ? directory.all : found->second,
                                          {}, &Place::area);
    const int tick = tickAtHour(rush.hour, *m_scenario) + random.below(ticksToEmpty);
    return leaving(origin, rush.who, tick, random);
}

Arrival Crowd::guest(Cell tile, WalkerKind kind, int tick, Random random) const
{
    constexpr int shortWalk = 5;
    constexpr int briskSpeed = 32;
    const Place origin = std::ranges::min(m_directories.front().all, {}, [&](const Place& place) {
        return std::abs(stepsBetween(place.door, tile) - shortWalk);
    });
    Arrival arrival = leaving(origin, kind, tick, random);
    arrival.walker.callsAt = tile;
    arrival.walker.speed = std::max(arrival.walker.speed, briskSpeed);
    return arrival;
}

Arrival Crowd::regular(const Regular& regular, int index, Cell standDoor, Random random) const
{
    Arrival arrival = visitor(standDoor, regular.kind, random);
    Walker& walker = arrival.walker;
    walker.looks = regular.looks;
    walker.regular = index;
    walker.wantsADrink = true;
    walker.mostPaid =
        usualBudget(regular.kind, m_weather.temperature, *m_scenario) * regularPaysPercent / 100;
    walker.patience = walker.patience * 3 / 2;
    return arrival;
}

Arrival Crowd::passenger(const Place& station, int tick, Random random) const
{
    // Half of those on a weekday's train commute, on top of the town's usual share.
    const bool commutes =
        !m_isWeekend && m_weights[static_cast<std::size_t>(WalkerKind::Commuter)] > 0 && random.percent(50);
    const WalkerKind kind = commutes ? WalkerKind::Commuter : pickKind(random);
    return leaving(station, kind, tick, random);
}

Arrival Crowd::leaving(const Place& origin, WalkerKind kind, int tick, Random& random) const
{
    const Directory& directory = m_directories.front();
    Walker walker = make(kind, directory, random).walker;

    const Habits& habits = m_isWeekend ? characterOf(kind).weekends : characterOf(kind).weekdays;
    const Purpose errand = random.below(duskTick) < tick ? Home : random.pick(habits.errands);
    constexpr int tries = 6;
    for (int attempt = 0; attempt < tries; ++attempt) {
        walker.destination =
            attempt < tries / 2 ? directory.pick(errand, random) : random.pick(directory.all);
        if (walker.destination.purpose != origin.purpose &&
            stepsBetween(origin.door, walker.destination.door) > 3)
            break;
    }
    walker.motion.placeAt(thresholdOf(origin));
    walker.motion.follow({centreOfTile(origin.door) + walker.lane});
    return {tick, walker};
}

void sortAndNumber(std::vector<Arrival>& arrivals)
{
    std::ranges::stable_sort(arrivals, {}, &Arrival::tick);
    for (std::size_t index = 0; index < arrivals.size(); ++index)
        arrivals[index].walker.id = static_cast<int>(index);
}

std::vector<Point> pathAlong(const Route& route, const Walker& walker)
{
    // The path starts in the lane of the first tile. From anywhere else, the next point could lie round the
    // corner of a house.
    std::vector<Point> points;
    points.reserve(route.steps.size() + 1);
    for (const Cell tile : route.steps)
        points.push_back(centreOfTile(tile) + walker.lane);
    if (!walker.callsAt)
        points.push_back(thresholdOf(walker.destination));
    return points;
}

} // namespace gridcade::lemonade
