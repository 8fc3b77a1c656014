#include "core/lemonade/day/traffic.h"

#include "core/lemonade/saving/ranges.h"
#include "core/lemonade/saving/walker_archive.h"

namespace gridcade::lemonade {
namespace {

constexpr int carSpeed = 58;
constexpr int searchCap = 20'000;

Cell rightOf(Cell way)
{
    return Cell{-way.y, way.x} * (unitsPerTile * 23 / 100);
}

bool isAhead(const Car& car, Point point, int reach, int halfWidth)
{
    const Cell way = signs(car.motion.heading);
    const Cell offset = point - car.motion.position;
    const std::int64_t along = offset.x * way.x + offset.y * way.y;
    return along > 0 && along < reach && std::abs(offset.x * way.y - offset.y * way.x) < halfWidth;
}

enum class Signal : std::uint8_t { None, Stop, GetClear };

/// A car goes onto a level crossing only if it can be over before the train, and then lets nothing keep it
/// there.
Signal signalFor(const Car& car, const Trains& trains)
{
    const Railway& railway = trains.railway();
    if (!railway.isNearCrossing(car.motion.tile()))
        return Signal::None;
    constexpr int stride = 2 * carSpeed;
    constexpr int stopLine = 4 * stride;
    constexpr int overhang = 2 * stride;
    Motion ahead = car.motion;
    std::optional<std::size_t> crossing = railway.crossingAt(ahead.tile());
    int first = 0;
    while (!crossing && first < stopLine) {
        ahead.advance(stride);
        first += stride;
        crossing = railway.crossingAt(ahead.tile());
    }
    if (!crossing) {
        const Point tail = car.motion.position - signs(car.motion.heading) * overhang;
        const auto behind = railway.crossingAt(floorDivide(tail, unitsPerTile));
        return behind && trains.isClosed(*behind) ? Signal::GetClear : Signal::None;
    }
    int last = first;
    for (; !ahead.hasArrived() && railway.crossingAt(ahead.tile()); last += stride)
        ahead.advance(stride);
    if (trains.ticksUntilTrainAt(*crossing) > std::max(crossingWarningTicks, (last + stopLine) / carSpeed))
        return Signal::None;
    return first > overhang ? Signal::Stop : Signal::GetClear;
}

} // namespace

Traffic::Traffic(const Town& town, std::optional<std::uint64_t> seed)
    : m_router(town, Mover::Car), m_seed(seed.value_or(0))
{
    if (!seed)
        return;
    town.ground.forEach([&](Cell slot, Ground ground) {
        if (const Cell cell = town.cellOf(slot);
            m_router.terrain().factor(cell) != 0 && town.isOnEdge(cell) && !specOf(ground).hasRails)
            m_ends.push_back({cell, wayOut(town, cell)});
    });
}

void Traffic::sendCar(Random& random)
{
    const RoadEnd from = random.pick(m_ends);
    const RoadEnd to = random.pick(m_ends);
    if (stepsBetween(from.tile, to.tile) < 3)
        return;
    const Route route = m_router.find(from.tile, to.tile, searchCap);
    if (route.status != Route::Status::Found)
        return;

    Car car{.id = m_tries, .looks = random.next()};
    Cell way = from.wayOut * -1;
    car.motion.placeAt(centreOfTile(from.tile) + from.wayOut * (unitsPerTile / 2) + rightOf(way));
    car.motion.heading = way;
    std::vector<Point> points;
    for (std::size_t step = 0; step < route.steps.size(); ++step) {
        const Cell onward =
            step + 1 < route.steps.size() ? route.steps[step + 1] - route.steps[step] : to.wayOut;
        // At a bend, the car aims for the point where the two lanes cross.
        points.push_back(centreOfTile(route.steps[step]) + rightOf(way) +
                         (onward == way ? Cell{} : rightOf(onward)));
        way = onward;
    }
    points.push_back(centreOfTile(to.tile) + way * (unitsPerTile / 2) + rightOf(way));
    car.motion.follow(points);

    const auto isNear = [&](const Car& other) {
        return stepsBetween(other.motion.position, car.motion.position) < unitsPerTile;
    };
    if (std::ranges::none_of(m_cars, isNear))
        m_cars.push_back(car);
}

bool Traffic::isBehindCar(const Car& car) const
{
    constexpr int gap = unitsPerTile * 85 / 100;
    return std::ranges::any_of(m_cars, [&](const Car& other) {
        const Cell turn = signs(car.motion.heading) + signs(other.motion.heading);
        if (turn == Cell{})
            return false;
        const int halfWidth = turn.x == 0 || turn.y == 0 ? unitsPerTile / 4 : unitsPerTile / 2;
        // Where two are in each other's way, the one that came first goes first.
        const bool hasPriority = car.id < other.id && isAhead(other, car.motion.position, gap, halfWidth);
        return isAhead(car, other.motion.position, gap, halfWidth) && !hasPriority;
    });
}

void Traffic::notePerson(const Motion& motion)
{
    if (!m_ends.empty() && m_router.terrain().factor(motion.tile()) != 0)
        m_onRoad.push_back(motion.position);
}

void Traffic::tick(const Trains* trains)
{
    if (m_ends.empty())
        return;
    --m_ticksToNext;
    if (m_ticksToNext <= 0) {
        ++m_tries;
        Random random(m_seed, {static_cast<std::uint64_t>(m_tries)});
        m_ticksToNext = random.between(ticksPerSecond, 4 * ticksPerSecond);
        if (m_cars.size() < mostCars)
            sendCar(random);
    }
    for (Car& car : m_cars) {
        const bool personAhead = std::ranges::any_of(m_onRoad, [&](Point person) {
            return isAhead(car, person, unitsPerTile * 4 / 5, unitsPerTile / 2);
        });
        // Cars that cross each other's way can lock a junction, so in the end one edges through.
        const bool carAhead = isBehindCar(car);
        car.stuckFor = carAhead ? car.stuckFor + 1 : 0;
        const bool waits = personAhead || (carAhead && car.stuckFor < 20 * ticksPerSecond);
        const Signal signal = trains ? signalFor(car, *trains) : Signal::None;
        const bool stands = signal == Signal::Stop || (waits && signal != Signal::GetClear);
        car.motion.advance(stands ? 0 : carSpeed);
    }
    std::erase_if(m_cars, [](const Car& car) { return car.motion.hasArrived(); });
}

void Traffic::archive(JsonArchive& archive)
{
    archive.number("tries", m_tries, 0, mostTicks);
    archive.number("ticksToNext", m_ticksToNext, 0, mostTicks);
    archive.list("cars", m_cars, mostCars, [](JsonArchive& item, Car& car) {
        item.number("id", car.id, 0, mostTicks);
        item.number("looks", car.looks, 0, UINT32_MAX);
        item.number("stuckFor", car.stuckFor, 0, mostTicks);
        archiveMotion(item, car.motion);
    });
}

} // namespace gridcade::lemonade
