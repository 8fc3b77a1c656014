// The day's clock, and people on their errands. day_trade.cpp has what happens at the stands.
#include "core/lemonade/day/day.h"

namespace gridcade::lemonade {
namespace {

constexpr int tilesSearchedPerTick = 12'000;

Terrain terrainWith(Terrain terrain, const std::optional<Site>& rival)
{
    if (rival)
        terrain.block(rival->at);
    return terrain;
}

} // namespace

Day::Day(SharedAtlas atlas, const Business& business, DayPlan plan)
    : m_atlas(std::move(atlas)), m_business(business), m_plan(std::move(plan)),
      m_router(terrainWith(m_atlas->terrain(), m_plan.rival)),
      m_fields{fieldFor(m_atlas->sites()[business.site()])}, m_traffic(town(), m_plan.trafficSeed),
      m_footfall(town().ground.width(), town().ground.height())
{
    if (m_plan.rival)
        m_fields.push_back(fieldFor(*m_plan.rival));
}

ApproachField Day::fieldFor(const Site& site) const
{
    return {town(), m_router.terrain(), site.at, site.door()};
}

const Walker* Day::walker(int id) const
{
    const auto found = std::ranges::lower_bound(m_walkers, id, {}, &Walker::id);
    return found == m_walkers.end() || found->id != id ? nullptr : &*found;
}

std::vector<Event> Day::tick()
{
    if (isOver())
        return {};
    for (; m_arrived < m_plan.arrivals.size() && m_plan.arrivals[m_arrived].tick <= m_tick; ++m_arrived) {
        m_walkers.push_back(m_plan.arrivals[m_arrived].walker);
        ++m_business.books().walkers;
    }
    // A long search runs into debt, which later ticks pay off.
    m_searchBudget = std::min(m_searchBudget + tilesSearchedPerTick, tilesSearchedPerTick);
    std::vector<Walker*> customers = customersAmong(m_walkers);
    tickLines(m_fields, customers, m_events);
    serve(customers);
    if (m_plan.rival)
        serveAtRival(customers);
    // A city's crowd outgrows the processor's cache, so each pass over it does all that it can.
    m_traffic.forgetPeople();
    for (Walker& walker : m_walkers) {
        walk(walker);
        m_traffic.notePerson(walker.motion);
    }
    for (const Event& event : m_events)
        count(event);
    m_customers = {};
    std::erase_if(m_walkers, [this](const Walker& walker) {
        m_customers[static_cast<std::size_t>(walker.vendor)] += walker.isCustomer() ? 1 : 0;
        return walker.activity == Activity::Gone;
    });
    m_traffic.tick();
    ++m_tick;
    if (isOver())
        m_business.closeDay();
    return std::exchange(m_events, {});
}

void Day::countCustomers()
{
    m_customers = {};
    for (const Walker& walker : m_walkers)
        m_customers[static_cast<std::size_t>(walker.vendor)] += walker.isCustomer() ? 1 : 0;
}

void Day::route(Walker& walker)
{
    const Cell from = walker.motion.tile();
    const Route found =
        town().contains(from)
            ? m_router.find(from, walker.callsAt.value_or(walker.destination.door), routeSearchCap)
            : Route();
    m_searchBudget -= found.tilesSearched;
    walker.activity = found.status == Route::Status::Found ? Activity::Walking : Activity::Gone;
    if (walker.activity == Activity::Walking)
        walker.motion.follow(pathAlong(found, walker));
}

void Day::walk(Walker& walker)
{
    if (walker.activity == Activity::Routing && walker.motion.hasArrived() && m_searchBudget > 0)
        route(walker);
    walker.motion.advance(walker.speed);
    if (const Cell tile = walker.motion.tile();
        tile != floorDivide(walker.motion.previous, unitsPerTile) && town().contains(tile))
        ++m_footfall[town().slotOf(tile)];
    if (walker.activity != Activity::Walking)
        return;
    if (walker.motion.hasArrived())
        walker.activity = std::exchange(walker.callsAt, std::nullopt) ? Activity::Routing : Activity::Gone;
    else if (noticesStand(walker))
        considerBuying(walker);
}

bool Day::isPassingWithin(const Walker& walker, int steps, Vendor vendor) const
{
    const Spot spot = walker.motion.spot();
    return walker.activity == Activity::Walking && field(vendor).contains(spot) &&
           field(vendor).steps(spot) <= steps;
}

} // namespace gridcade::lemonade
