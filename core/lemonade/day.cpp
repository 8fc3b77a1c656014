#include "core/lemonade/day.h"

#include "core/lemonade/queue.h"

namespace gridcade::lemonade {
namespace {

constexpr int servingTicks = 2 * ticksPerSecond;
constexpr int mixingTicks = 5 * ticksPerSecond;
/// How many steps away a passer-by notices the stand.
constexpr int noticeSteps = 4 * spotsPerTile;
constexpr int tilesSearchedPerTick = 4000;
constexpr int searchCap = 100'000;

/// In a large town only the stand's neighbourhood is out, so that the day's people can pass it before dusk.
std::vector<Place> neighbourhood(const Town& town, const Terrain& terrain, const ApproachField& field)
{
    constexpr std::int64_t reach = 24;
    constexpr std::size_t fewest = 8;
    auto places = placesJoinedTo(town, terrain, floorDivide(field.counter(), spotsPerTile));
    const auto distance = [&](const Place& place) { return stepsBetween(place.door, field.stand()); };
    std::ranges::stable_sort(places, {}, distance);
    while (places.size() > fewest && distance(places.back()) > reach)
        places.pop_back();
    return places;
}

} // namespace

ApproachField Day::fieldFor(const Town& town, const Terrain& terrain)
{
    const Cell stand = town.find(ObjectType::Stand).front();
    return {town, terrain, stand, stand + wayOf(doorSide(town, stand).value_or(Facing::SouthEast))};
}

Day::Day(Town town, const Business& business, std::uint64_t seed) : Day(std::move(town), business, seed, {})
{
    m_arrivals = planCrowd(neighbourhood(m_town, m_router.terrain(), m_field), m_town.scenario.walkers,
                           m_weather, seed, business.day());
}

Day::Day(Town town, const Business& business, std::uint64_t seed, std::vector<Arrival> arrivals)
    : m_town(std::move(town)), m_business(business),
      m_weather(weatherOn(business.day(), m_town.scenario, seed)), m_router(m_town, Mover::Person),
      m_field(fieldFor(m_town, m_router.terrain())),
      m_traffic(m_town, Random(seed, {TrafficStream, static_cast<std::uint64_t>(business.day())})),
      m_arrivals(std::move(arrivals))
{
}

std::vector<Event> Day::tick()
{
    std::vector<Event> events = std::exchange(m_pendingEvents, {});
    if (isOver())
        return events;
    for (; m_arrived < m_arrivals.size() && m_arrivals[m_arrived].tick <= m_tick; ++m_arrived) {
        m_walkers.push_back(m_arrivals[m_arrived].walker);
        ++m_business.books().walkers;
    }
    // A long search runs into debt, which later ticks pay off.
    m_searchBudget = std::min(m_searchBudget + tilesSearchedPerTick, tilesSearchedPerTick);
    tickLines(m_field, m_walkers, events);
    serve(events);
    for (Walker& walker : m_walkers)
        walk(walker, events);
    count(events);
    std::erase_if(m_walkers, [](const Walker& walker) { return walker.activity == Activity::Gone; });
    m_traffic.tick(m_walkers);
    ++m_tick;
    if (isOver())
        m_business.closeDay();
    return events;
}

void Day::route(Walker& walker)
{
    const Route found = m_router.find(walker.motion.tile(), walker.destination.door, searchCap);
    m_searchBudget -= found.tilesSearched;
    walker.activity = found.status == Route::Status::Found ? Activity::Walking : Activity::Gone;
    if (walker.activity == Activity::Walking)
        walker.motion.follow(pathAlong(found, walker));
}

void Day::walk(Walker& walker, std::vector<Event>& events)
{
    if (walker.activity == Activity::Routing && walker.motion.hasArrived() && m_searchBudget > 0)
        route(walker);
    walker.motion.advance(walker.speed);
    if (walker.motion.tile() != floorDivide(walker.motion.previous, unitsPerTile))
        ++m_footfall[walker.motion.tile()];
    if (walker.activity == Activity::Walking && walker.motion.hasArrived())
        walker.activity = Activity::Gone;
    else if (walker.wantsADrink && isPassingWithin(walker, noticeSteps))
        considerBuying(walker, events);
}

bool Day::isPassingWithin(const Walker& walker, int steps) const
{
    const Spot spot = walker.motion.spot();
    return walker.activity == Activity::Walking && m_field.contains(spot) && m_field.steps(spot) <= steps;
}

void Day::considerBuying(Walker& walker, std::vector<Event>& events)
{
    walker.canBeTempted = false;
    walker.wantsADrink = false;
    if (m_business.price() > m_business.reputation(walker.kind).scale(walker.mostPaid)) {
        events.push_back({Event::Kind::TooDear, walker.id});
    } else if (m_business.cupsLeft() == 0) {
        events.push_back({Event::Kind::SoldOut, walker.id});
    } else {
        events.push_back({Event::Kind::WantsToBuy, walker.id});
        walker.agreedPrice = m_business.price();
        walker.activity = Activity::Approaching;
        walker.motion.path.clear();
    }
}

void Day::serve(std::vector<Event>& events)
{
    if (isCalling()) {
        --m_callingFor;
        return;
    }
    if (m_business.cupsLeft() == 0) {
        m_servingFor = m_mixingFor = 0;
        for (Walker& walker : m_walkers) {
            if (walker.holdsSpot()) {
                walker.moveOn();
                events.push_back({Event::Kind::SoldOut, walker.id});
            }
        }
        return;
    }
    Walker* customer = walkerAtCounter(m_field, m_walkers);
    if (customer)
        customer->activity = Activity::BeingServed;
    if (m_business.cupsInPitcher() == 0) {
        // After the first pitcher, the next is mixed only for someone, so that no lemons are wasted at dusk.
        if ((customer || isMixing() || m_business.books().sold == 0) && ++m_mixingFor == mixingTicks) {
            m_mixingFor = 0;
            m_business.mixPitcher();
        }
    } else if (customer && ++m_servingFor == servingTicks) {
        m_servingFor = 0;
        sell(*customer, events);
    }
}

void Day::sell(Walker& customer, std::vector<Event>& events)
{
    const Opinion opinion = opinionOf(customer.kind, m_business.pourCup(), m_weather.temperature);
    m_business.reputation(customer.kind).hear(opinion.satisfaction);
    events.push_back({Event::Kind::Sold, customer.id, customer.agreedPrice, opinion.verdict});
    customer.hasCup = true;
    customer.moveOn();
}

void Day::count(const std::vector<Event>& events)
{
    Books& books = m_business.books();
    for (const Event& event : events) {
        Walker& walker = *std::ranges::find(m_walkers, event.walker, &Walker::id);
        walker.memory = event;
        if (event.kind == Event::Kind::Sold) {
            ++books.sold;
            ++books.verdicts[static_cast<std::size_t>(event.verdict)];
            books.revenue += event.amount;
        } else if (event.kind == Event::Kind::TooDear) {
            ++books.tooDear;
        } else if (event.kind == Event::Kind::TiredOfWaiting || event.kind == Event::Kind::SoldOut) {
            ++(event.kind == Event::Kind::SoldOut ? books.soldOut : books.tiredOfWaiting);
            m_business.reputation(walker.kind).hear(Reputation::turnedAway);
        }
    }
}

} // namespace gridcade::lemonade
