#include "core/lemonade/day/day.h"

#include "core/lemonade/saving/ranges.h"
#include "core/lemonade/saving/walker_archive.h"

#include <set>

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
      m_trains(m_atlas->railway()), m_openingSite(business.site()),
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
    letPeopleOut();
    // Route searches share a budget for each tick. A long search overdraws it, and later ticks pay that off.
    m_searchBudget = std::min(m_searchBudget + tilesSearchedPerTick, tilesSearchedPerTick);
    std::vector<Walker*> customers = customersAmong(m_walkers);
    tickLines(m_fields, customers, m_events);
    m_work.tickPlayer(m_business, m_plan, field(), customers, m_events);
    if (m_plan.rival)
        m_work.tickRival(field(Vendor::Rival), customers);
    // A city's crowd outgrows the processor's cache, so each pass over it does all that it can.
    m_traffic.forgetPeople();
    for (Walker& walker : m_walkers) {
        walk(walker);
        m_traffic.notePerson(walker.motion);
    }
    for (const Event& event : m_events) {
        Walker& walker = *std::ranges::lower_bound(m_walkers, event.walker, {}, &Walker::id);
        walker.memory = event;
        enterInBooks(m_business, walker, event);
    }
    m_customers = {};
    std::erase_if(m_walkers, [this](const Walker& walker) {
        m_customers[static_cast<std::size_t>(walker.vendor)] += walker.isCustomer() ? 1 : 0;
        return walker.activity == Activity::Gone;
    });
    m_trains.tick();
    m_traffic.tick(&m_trains);
    ++m_tick;
    if (isOver())
        m_business.closeDay();
    return std::exchange(m_events, {});
}

const Trainload* Day::nextTrainload() const
{
    const Trainload* next = nullptr;
    for (const Trainload& load : trainloads()) {
        const int ticks = m_trains.ticksUntil(load.call);
        if (ticks > -ticksAtStation && (!next || ticks < m_trains.ticksUntil(next->call)))
            next = &load;
    }
    return next;
}

bool Day::isAboard(const Arrival& arrival) const
{
    return arrival.line && m_trains.clockOf(*arrival.line) < arrival.tick;
}

void Day::letPeopleOut()
{
    const auto letOut = [this](const Walker& walker) {
        m_walkers.insert(std::ranges::upper_bound(m_walkers, walker.id, {}, &Walker::id), walker);
        ++m_business.books().walkers;
    };
    for (const std::size_t index : std::exchange(m_aboard, {})) {
        if (isAboard(m_plan.arrivals[index]))
            m_aboard.push_back(index);
        else
            letOut(m_plan.arrivals[index].walker);
    }
    for (; m_arrived < m_plan.arrivals.size() && m_plan.arrivals[m_arrived].tick <= m_tick; ++m_arrived) {
        if (isAboard(m_plan.arrivals[m_arrived]))
            m_aboard.push_back(m_arrived);
        else
            letOut(m_plan.arrivals[m_arrived].walker);
    }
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
    if (const Railway& railway = m_trains.railway();
        !railway.crossings().empty() && railway.isNearCrossing(walker.motion.tile())) {
        // The pushiest wait nearest to the barrier, which spreads a crowd out.
        m_trains.walk(walker.motion, walker.speed, unitsPerTile * 2 / 3 - walker.pushiness * 2 / 5);
    } else {
        walker.motion.advance(walker.speed);
    }
    if (const Cell tile = walker.motion.tile();
        tile != floorDivide(walker.motion.previous, unitsPerTile) && town().contains(tile))
        ++m_footfall[town().slotOf(tile)];
    if (walker.activity != Activity::Walking)
        return;
    if (walker.motion.hasArrived()) {
        // Someone who has reached the tile that they call at needs a route on to their destination.
        walker.activity = walker.callsAt ? Activity::Routing : Activity::Gone;
        walker.callsAt.reset();
    } else if (noticesStand(walker)) {
        considerBuying(walker);
    }
}

bool Day::isPassingWithin(const Walker& walker, int steps, Vendor vendor) const
{
    const Spot spot = walker.motion.spot();
    return walker.activity == Activity::Walking && field(vendor).contains(spot) &&
           field(vendor).steps(spot) <= steps;
}

bool Day::noticesStand(const Walker& walker) const
{
    const Service& service = m_plan.service;
    const int lured = service.luresPercent + (weather().rain ? service.sheltersPercent : 0);
    if (!walker.wantsADrink && (walker.memory || walker.pushiness % 100 >= lured))
        return false;
    if (isPassingWithin(walker, service.noticeSteps))
        return true;
    const auto isRead = [&](Cell sign) { return canRead(sign, walker.motion.tile()); };
    return std::ranges::any_of(m_business.signs(), isRead) && isPassingWithin(walker, INT32_MAX);
}

void Day::considerBuying(Walker& walker)
{
    walker.canBeTempted = false;
    walker.wantsADrink = false;

    const Reputation& reputation = m_business.reputation(walker.kind);
    const Cents most = reputation.scale(walker.mostPaid);
    std::optional<Event::Kind> refusal;
    if (m_business.price() > most)
        refusal = Event::Kind::TooDear;
    else if (m_business.cupsLeft() == 0)
        refusal = Event::Kind::SoldOut;
    else if (customersOf(Vendor::Player) >= longestLine)
        refusal = Event::Kind::TiredOfWaiting;

    // The rival takes only those who would otherwise have bought from the player.
    if (!refusal && prefersRival(walker)) {
        m_events.push_back({Event::Kind::ChoseRival, walker.id});
        headFor(Vendor::Rival, walker);
        return;
    }
    m_events.push_back({refusal.value_or(Event::Kind::WantsToBuy), walker.id});
    if (refusal)
        return;
    walker.patience = walker.patience * m_plan.service.patiencePercent / 100;
    headFor(Vendor::Player, walker);
}

bool Day::prefersRival(const Walker& walker) const
{
    if (!m_plan.rival || walker.isRegular() || customersOf(Vendor::Rival) >= longestLine ||
        !isPassingWithin(walker, INT32_MAX, Vendor::Rival))
        return false;
    constexpr int swayPerCustomer = 25;
    const int longerBy = customersOf(Vendor::Player) - customersOf(Vendor::Rival);
    const int share = rivalShare(m_business.reputation(walker.kind)) + swayPerCustomer * longerBy;
    return walker.fickleness >= 1000 - share;
}

void Day::headFor(Vendor vendor, Walker& walker)
{
    walker.vendor = vendor;
    walker.callsAt.reset();
    walker.agreedPrice = vendor == Vendor::Rival ? rivalPriceFor(m_business.price()) : m_business.price();
    walker.activity = Activity::Approaching;
    walker.motion.path.clear();
    ++m_customers[static_cast<std::size_t>(vendor)];
}

Result<void> Day::callOut()
{
    if (isCalling())
        return fail(Text::tr("You are still calling."));
    if (m_business.cupsLeft() == 0)
        return fail(Text::tr("You have nothing to offer them."));
    m_work.startCalling();
    for (Walker& walker : m_walkers) {
        if ((walker.wantsADrink || walker.canBeTempted) && isPassingWithin(walker, earshotSteps)) {
            walker.mostPaid = walker.mostPaid * calledPaysPercent / 100;
            considerBuying(walker);
        }
    }
    return {};
}

Result<void> Day::handOutSamples()
{
    const auto wantsOne = [](const Walker& walker) {
        return walker.waitsFor(Vendor::Player) && walker.activity == Activity::Waiting &&
               !walker.hasHadSample;
    };
    if (std::ranges::none_of(m_walkers, wantsOne))
        return fail(std::ranges::count(m_walkers, Activity::Waiting, &Walker::activity) == 0
                        ? Text::tr("Nobody is waiting in line.")
                        : Text::tr("Everyone in line has had a sample."));
    // The last cup in the pitcher belongs to whoever is at the counter.
    if (std::min(m_business.cupsInPitcher(), m_business.cupsLeft()) < 2)
        return fail(Text::tr("The pitcher has no cup to spare. Wait for the next one."));
    m_business.pourCup();
    for (Walker& walker : m_walkers) {
        if (wantsOne(walker)) {
            walker.hasHadSample = true;
            walker.waited = 0;
            m_events.push_back({Event::Kind::Cheered, walker.id});
        }
    }
    return {};
}

const Walker* Day::lineCutter() const
{
    const Walker* nearest = nullptr;
    for (const Walker& walker : m_walkers) {
        if (walker.waitsFor(Vendor::Player) && walker.activity == Activity::Waiting && walker.hasCutIn &&
            (!nearest || field().steps(walker.spot) < field().steps(nearest->spot)))
            nearest = &walker;
    }
    return nearest;
}

Result<void> Day::sendCutterBack()
{
    const Walker* cutter = lineCutter();
    if (!cutter)
        return fail(Text::tr("Nobody in line has cut in."));
    sendToBack(m_fields, customersAmong(m_walkers), cutter->id, m_events);
    countCustomers();
    return {};
}

Result<void> Day::moveStand(std::size_t site)
{
    if (site == m_business.site())
        return fail(Text::tr("The stand is already there."));
    const Site& to = m_atlas->sites()[site];
    auto paid = m_business.moveTo(site, to.rent);
    if (!paid)
        return paid;
    m_fields.front() = fieldFor(to);
    m_work.startSettingUp();
    for (Walker& walker : m_walkers) {
        if (!walker.isCustomer() || walker.vendor != Vendor::Player)
            continue;
        walker.moveOn();
        if (field().contains(walker.motion.spot()))
            walker.activity = Activity::Approaching;
        else
            walker.wantsADrink = true;
    }
    countCustomers();
    return {};
}

void Day::archive(JsonArchive& archive)
{
    archive.number("tick", m_tick, 0, mostTicks);
    archive.number("arrived", m_arrived, 0, mostPeople);
    archive.number("searchBudget", m_searchBudget, -mostTicks, mostTicks);
    m_work.archive(archive);

    const Business opening = m_business;
    archive.object("business",
                   [&](JsonArchive& business) { m_business.archive(business, atlas().sites().size()); });
    bool isClosed = isOver();
    archive.flag("closed", isClosed);
    archive.require(m_business.day() == opening.day() &&
                        (isClosed || m_business.regulars().size() >= opening.regulars().size()),
                    Text::tr("the day's business does not follow from the morning's"));
    archive.list("walkers", m_walkers, mostPeople, archiveWalker);
    archive.require(!isClosed || (m_walkers.empty() && m_tick >= m_plan.dusk),
                    Text::tr("the books are closed before the day is over"));
    archive.list("events", m_events, mostPeople, archiveEvent);
    archive.object("traffic", [&](JsonArchive& traffic) { m_traffic.archive(traffic); });
    m_trains.archive(archive);
    if (archive.has("aboard", !m_aboard.empty()))
        archive.list("aboard", m_aboard, mostPeople,
                     [](JsonArchive& item, std::size_t& id) { item.number("id", id, 0, mostPeople); });

    archiveFootfall(archive, m_footfall, town());
    if (archive.isReading() && !archive.hasFailed()) {
        m_fields.front() = fieldFor(atlas().sites()[m_business.site()]);
        checkWalkers(archive);
        countCustomers();
        // Another release may plan a crowd of another size.
        m_arrived = isClosed ? m_plan.arrivals.size() : std::min(m_arrived, m_plan.arrivals.size());
        const std::set<std::size_t> aboard(m_aboard.begin(), m_aboard.end());
        m_aboard.clear();
        std::ranges::copy_if(aboard, std::back_inserter(m_aboard), [&](std::size_t id) {
            return !isClosed && id < m_arrived && !walker(static_cast<int>(id));
        });
        if (!isClosed && isOver())
            m_business.closeDay();
    }
}

void Day::checkWalkers(JsonArchive& archive) const
{
    const auto fits = [&](const Walker& walker) {
        if (static_cast<std::size_t>(walker.vendor) >= m_fields.size())
            return false;
        const ApproachField& own = field(walker.vendor);
        return walker.regular < std::ssize(m_business.regulars()) &&
               town().contains(walker.destination.door) &&
               town().contains(walker.callsAt.value_or(walker.destination.door)) &&
               (!walker.holdsSpot() || own.contains(walker.spot)) &&
               (walker.activity != Activity::BeingServed || walker.spot == own.counter());
    };
    int lastId = -1;
    for (const Walker& walker : m_walkers) {
        const bool isInOrder = walker.id > lastId && static_cast<std::size_t>(walker.id) < m_arrived;
        if (!isInOrder || !fits(walker))
            archive.require(false, Text::tr("walker %1 does not fit this town and day").arg(walker.id));
        lastId = walker.id;
    }
    archive.require(std::ranges::count_if(m_walkers, &Walker::isCustomer) <= 4 * std::ptrdiff_t{longestLine},
                    Text::tr("the lines are too long"));
    archive.require(
        std::ranges::all_of(m_events, [&](const Event& event) { return walker(event.walker) != nullptr; }),
        Text::tr("an event happens to nobody"));
}

} // namespace gridcade::lemonade
