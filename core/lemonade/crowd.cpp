#include "core/lemonade/crowd.h"

namespace gridcade::lemonade {
namespace {

struct Character {
    Cents budget;
    int patienceSeconds;
    int speed;
    std::array<Purpose, 3> errands;
};

// In WalkerKind's order.
constexpr std::array<Character, 4> characters{{
    {60, 40, 30, {Purpose::School, Purpose::School, Purpose::Leisure}},
    {140, 24, 31, {Purpose::Work, Purpose::Station, Purpose::Shopping}},
    {110, 30, 44, {Purpose::Leisure, Purpose::OutOfTown, Purpose::OutOfTown}},
    {90, 72, 22, {Purpose::Shopping, Purpose::Leisure, Purpose::Shopping}},
}};

constexpr std::array<WalkerKind, 7> kindsInProportion{
    WalkerKind::Child,    WalkerKind::Child,  WalkerKind::Commuter, WalkerKind::Commuter,
    WalkerKind::Commuter, WalkerKind::Jogger, WalkerKind::Retiree};

/// A steady trickle, with rushes in the morning, at lunch and after work.
int arrivalTick(Random& random)
{
    if (random.percent(55))
        return random.below(duskTick);
    constexpr std::array<int, 3> rushPercents{12, 48, 84};
    const int middle = duskTick * random.pick(rushPercents) / 100;
    const int early = random.below(duskTick / 12);
    return middle - early + random.below(duskTick / 12);
}

class Directory {
public:
    explicit Directory(const std::vector<Place>& places) : m_all(places)
    {
        for (const Place& place : places)
            m_byPurpose[place.purpose].push_back(place);
    }

    /// Any place serves if the town has none for this purpose.
    Place pick(Purpose purpose, Random& random) const
    {
        const auto found = m_byPurpose.find(purpose);
        return random.pick(found == m_byPurpose.end() ? m_all : found->second);
    }

private:
    const std::vector<Place>& m_all;
    std::map<Purpose, std::vector<Place>> m_byPurpose;
};

/// Buildings are entered; at a bench or a fountain one stops short.
Point thresholdOf(const Place& place)
{
    const int depth = place.purpose == Purpose::Leisure ? 2 : place.purpose == Purpose::OutOfTown ? 3 : 4;
    return centreOfTile(place.door) + (place.inside - place.door) * (unitsPerTile * depth / 6);
}

Walker makeWalker(int tick, const Directory& directory, const Weather& weather, Random random)
{
    Walker walker{.kind = random.pick(kindsInProportion), .looks = random.next()};
    const Character& character = characters[static_cast<std::size_t>(walker.kind)];
    walker.speed = character.speed + random.between(-3, 3);
    walker.lane = {random.between(-230, 230), random.between(-230, 230)};
    walker.pushiness = random.below(1000);
    walker.patience = character.patienceSeconds * ticksPerSecond * random.between(80, 125) / 100;
    const int heatPerMille = 700 + 25 * (weather.temperature - 15);
    walker.mostPaid = character.budget * heatPerMille * random.between(75, 125) / 100'000;
    walker.wantsADrink = random.percent(thirstChance(weather));
    walker.canBeTempted = random.percent(30);

    Place origin = directory.pick(random.percent(70) ? Purpose::Home : Purpose::OutOfTown, random);
    const Purpose errand = random.pick(character.errands);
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
    return walker;
}

} // namespace

std::vector<Arrival> planCrowd(const std::vector<Place>& places, int dryDayWalkers, const Weather& weather,
                               std::uint64_t seed, int day)
{
    const auto dayNumber = static_cast<std::uint64_t>(day);
    Random random(seed, {ArrivalStream, dayNumber});
    std::vector<int> ticks(weather.rain ? (dryDayWalkers + 2) / 3 : dryDayWalkers);
    std::ranges::generate(ticks, [&] { return arrivalTick(random); });
    std::ranges::sort(ticks);

    const Directory directory(places);
    std::vector<Arrival> arrivals;
    for (const int tick : ticks) {
        const std::size_t id = arrivals.size();
        arrivals.push_back(
            {tick, makeWalker(tick, directory, weather, Random(seed, {WalkerStream, dayNumber, id}))});
        arrivals.back().walker.id = static_cast<int>(id);
    }
    return arrivals;
}

std::vector<Point> pathAlong(const Route& route, const Walker& walker)
{
    std::vector<Point> points;
    for (std::size_t step = 1; step < route.steps.size(); ++step)
        points.push_back(centreOfTile(route.steps[step]) + walker.lane);
    // From anywhere else in the first tile, the next point could lie round the corner of a house.
    points.insert(points.begin(), centreOfTile(route.steps.front()) + walker.lane);
    points.push_back(thresholdOf(walker.destination));
    return points;
}

} // namespace gridcade::lemonade
