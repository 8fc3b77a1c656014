#include "core/lemonade/day/day.h"

#include "core/lemonade/day/calls.h"
#include "core/lemonade/day/choice.h"
#include "core/lemonade/day/guests.h"
#include "core/lemonade/day/trade.h"
#include "core/lemonade/day/word_of_mouth.h"
#include "core/lemonade/people/rival.h"
#include "core/lemonade/people/staff.h"
#include "core/lemonade/saving/ranges.h"
#include "core/lemonade/saving/walker_archive.h"
#include "core/lemonade/shopping.h"

#include <set>

namespace gridcade::lemonade {
namespace {

constexpr int tilesSearchedPerTick = 12'000;
/// This percentage of those who are sent to the back of the line leave in a huff.
constexpr int huffPercent = 35;

bool crossesShore(const Walker& walker, const Atlas& atlas)
{
    return std::ranges::any_of(walker.motion.path, [&](Point point) {
        return std::ranges::binary_search(atlas.shore(), floorDivide(point, unitsPerTile), std::less());
    });
}

void meltIce(Business& business)
{
    const int melted = business.stock().amountOf(Supply::Ice) * meltPercentPerHour / 100;
    business.stock().lose(Supply::Ice, melted);
    business.books().iceMelted += melted;
    business.books().wasted += melted * specOf(Supply::Ice).price / specOf(Supply::Ice).units;
}

/// Works out how each stall does at this tick. A saved day does not hold that, so it has to follow from what
/// one does hold after every change.
void updateStalls(Street& street, const Scenes& scenes, const Gulls& gulls)
{
    const std::optional<HighTide>& tide = street.plan.agenda.tide;
    const bool isDark = isAfterDark(street.tick, street.scenario());
    for (Stall& stall : street.stalls) {
        stall.isFlooded = tide && tide->covers(street.tick) && street.atlas->isTidal(stall.site);
        stall.service = stall.usualService;
        if (isDark && !stall.service.hasLights)
            stall.service.noticeSteps /= 2;
    }
    Service& own = street.own().service;
    own = scenes.underSpells(own, street.tick);
    own.repelsPercent += gulls.areSquabbling(street.tick) ? squabbleRepelsPercent : 0;
}

} // namespace

Day::Day(SharedAtlas atlas, const Business& business, DayPlan plan)
    : m_street{std::move(atlas), std::move(plan)}, m_router(terrainWith(isTideIn())),
      m_traffic(town(), m_street.plan.trafficSeed), m_trains(m_street.atlas->railway()),
      m_scenes(m_street.plan.moments), m_openingSite(business.site()),
      m_footfall(town().ground.width(), town().ground.height())
{
    const std::vector<Site>& sites = m_street.atlas->sites();
    openStall(Vendor::Player, sites[business.site()], business, m_street.plan.service);
    if (isRivalDue())
        openRivalsCart();
    Vendor vendor = Vendor::Second;
    for (const Branch& branch : business.branches()) {
        openStall(vendor, sites[branch.site], branchOf(business), serviceOf(branch.keeper));
        m_street.stalls.back().keeper = branch.keeper;
        vendor = Vendor::Third;
    }
    updateStalls(m_street, m_scenes, m_gulls);
}

void Day::openStall(Vendor vendor, const Site& site, const Business& business, const Service& service)
{
    m_street.stalls.push_back({vendor, site, fieldFor(site), business, service});
    m_street.stalls.back().business.openDay();
}

bool Day::isRivalDue() const
{
    const std::optional<std::size_t> site = m_street.plan.rivalSite;
    return !site || comesToo(m_street.scenario(), *site, business().site());
}

void Day::openRivalsCart()
{
    const std::optional<Site>& cart = m_street.plan.rival;
    if (!cart || rival())
        return;
    Business his = m_street.plan.rivalBusiness;
    for (const Action& action : rivalsMorning(his, agenda().forecast, m_street.scenario()))
        std::ignore = applyToBusiness(his, action);
    openStall(Vendor::Rival, *cart, his, his.service());
}

std::optional<Site> Day::rival() const
{
    const Stall* cart = m_street.stallOf(Vendor::Rival);
    return cart ? std::optional(cart->site) : std::nullopt;
}

void Day::placeOwnStall()
{
    Stall& own = m_street.own();
    own.site = atlas().sites()[own.business.site()];
    own.field = fieldFor(own.site);
    updateStalls(m_street, m_scenes, m_gulls);
}

ApproachField Day::fieldFor(const Site& site) const
{
    // The way to a stand is laid out on dry land, whatever the tide is doing.
    if (agenda().tide)
        return {town(), terrainWith(false), site.at, site.door()};
    return {town(), m_router.terrain(), site.at, site.door()};
}

Terrain Day::terrainWith(bool highTide) const
{
    Terrain terrain = atlas().terrain();
    if (const std::optional<Site>& cart = m_street.plan.rival)
        terrain.block(cart->at);
    if (highTide) {
        for (const Cell tile : atlas().shore())
            terrain.flood(tile);
    }
    return terrain;
}

Cents Day::rentOf(std::size_t site) const
{
    return m_street.plan.rents.empty() ? atlas().sites()[site].rent : m_street.plan.rents[site];
}

int Day::customersOf(Vendor vendor) const
{
    const Stall* stall = m_street.stallOf(vendor);
    return stall ? stall->customers : 0;
}

std::vector<Mark> Day::timeline() const
{
    return timelineOf(agenda(), business(), atlas(), trainloads(), &m_trains, ticks());
}

std::vector<Event> Day::tick()
{
    if (isOver())
        return {};
    followTheClock();
    letPeopleOut();
    letKeepersAct();
    m_scenes.tick(m_street);
    m_gulls.tick(m_street);
    spreadWord(m_street);
    // Route searches share a budget for each tick. A long search overdraws it, and later ticks pay that off.
    m_searchBudget = std::min(m_searchBudget + tilesSearchedPerTick, tilesSearchedPerTick);
    const std::vector<Walker*> customers = customersAmong(m_street.walkers);
    tickLines(m_street.fields(), customers, m_street.events);
    for (Stall& stall : m_street.stalls)
        workAt(stall, customers, m_street);
    // A city's crowd outgrows the processor's cache, so each pass over it does all that it can.
    m_traffic.forgetPeople();
    std::array<int, vendorCount> counts{};
    bool hasAnyoneGone = false;
    for (Walker& walker : m_street.walkers) {
        walk(walker, customers);
        m_traffic.notePerson(walker.motion);
        counts[rowOf(walker.vendor)] += walker.isCustomer() ? 1 : 0;
        hasAnyoneGone = hasAnyoneGone || walker.activity == Activity::Gone;
    }
    for (Stall& stall : m_street.stalls)
        stall.customers = counts[rowOf(stall.vendor)];
    enterEvents();
    std::vector<Event> events = std::exchange(m_street.events, {});
    if (hasAnyoneGone)
        std::erase_if(m_street.walkers,
                      [](const Walker& walker) { return walker.activity == Activity::Gone; });
    m_trains.tick(m_street.plan.trainsLateBy, ticks());
    m_traffic.tick(&m_trains);
    ++m_street.tick;
    updateStalls(m_street, m_scenes, m_gulls);
    if (isOver()) {
        close();
        std::ranges::copy(std::exchange(m_street.events, {}), std::back_inserter(events));
    }
    std::erase_if(events, [](const Event& event) { return event.vendor == Vendor::Rival; });
    return events;
}

void Day::followTheClock()
{
    const Programme& programme = m_street.scenario().programme;
    if (const auto& tide = agenda().tide; tide && (ticks() == tide->from || ticks() == tide->to)) {
        m_router = Router(terrainWith(isTideIn()));
        for (Walker& walker : m_street.walkers) {
            if (isTideIn() && walker.activity == Activity::Walking && crossesShore(walker, atlas()) &&
                m_router.terrain().factor(walker.motion.tile()) != 0)
                walker.moveOn();
        }
    }
    const bool isMelting = programme.has(Twist::Melt) && ticks() % ticksPerHour == ticksPerHour - 1;
    for (Stall& stall : m_street.stalls) {
        if (isMelting && !stall.service.keepsCold && !stall.keeper)
            meltIce(stall.business);
    }
}

void Day::letKeepersAct()
{
    for (const Stall& stall : std::span(m_street.stalls).subspan(1)) {
        const auto action =
            stall.vendor == Vendor::Rival ? rivalsMove(stall, m_street) : keepersMove(stall, m_street);
        if (action)
            std::ignore = act(*action, stall.vendor);
    }
}

void Day::enterEvents()
{
    for (const Event& event : m_street.events) {
        Walker* walker = m_street.walker(event.walker);
        keepRemark(m_remarks, event, walker);
        if (!walker)
            continue;
        walker->memory = event;
        enterLoss(m_street.stallOf(event.vendor)->business, *walker, event);
    }
}

void Day::close()
{
    Business& company = m_street.own().business;
    for (Stall& stall : m_street.stalls) {
        if (stall.keeper)
            absorbBranch(stall.business, company);
        else
            stall.business.closeDay();
    }
    settleWithRival(m_street);
    enterEvents();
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
    const std::vector<Arrival>& arrivals = m_street.plan.arrivals;
    const auto letOut = [this](Walker walker) {
        std::vector<Walker>& walkers = m_street.walkers;
        directToStand(walker, m_street);
        walkers.insert(std::ranges::upper_bound(walkers, walker.id, {}, &Walker::id), std::move(walker));
        ++m_street.own().business.books().walkers;
    };
    for (const std::size_t index : std::exchange(m_aboard, {})) {
        if (isAboard(arrivals[index]))
            m_aboard.push_back(index);
        else
            letOut(arrivals[index].walker);
    }
    for (; m_arrived < arrivals.size() && arrivals[m_arrived].tick <= ticks(); ++m_arrived) {
        if (isAboard(arrivals[m_arrived]))
            m_aboard.push_back(m_arrived);
        else
            letOut(arrivals[m_arrived].walker);
    }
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

void Day::move(Walker& walker, Customers customers)
{
    // People in line step up briskly, so that the gaps between them do not slow the counter.
    const int speed = walker.speed * (walker.activity == Activity::Waiting ? stepsBetweenPlaces : 1);
    if (const Railway& railway = m_trains.railway();
        !railway.crossings().empty() && railway.isNearCrossing(walker.motion.tile())) {
        // The pushiest wait nearest to the barrier, which spreads a crowd out.
        m_trains.walk(walker.motion, speed, unitsPerTile * 2 / 3 - walker.pushiness * 2 / 5);
        return;
    }
    walker.motion.advance(speed);
    constexpr int longestLineInSteps = 8 * spotsPerTile;
    if (walker.activity == Activity::Walking && !walker.motion.hasArrived() && m_street.own().customers > 1 &&
        m_street.own().stepsTo(walker) <= longestLineInSteps)
        walkRoundLines(walker, customers, m_router.terrain());
}

void Day::walk(Walker& walker, Customers customers)
{
    if (walker.activity == Activity::Routing && walker.motion.hasArrived() && m_searchBudget > 0)
        route(walker);
    move(walker, customers);
    if (const Cell tile = walker.motion.tile();
        tile != floorDivide(walker.motion.previous, unitsPerTile) && town().contains(tile))
        ++m_footfall[town().slotOf(tile)];

    if (walker.activity == Activity::Standing) {
        walker.standsFor = std::max(0, walker.standsFor - 1);
        if (walker.standsFor == 0)
            walker.moveOn();
    } else if (walker.activity == Activity::Walking && walker.motion.hasArrived()) {
        // Someone who has reached the tile that they call at may stay a while, and then needs a route on.
        if (!walker.callsAt)
            walker.activity = Activity::Gone;
        else
            walker.activity = walker.standsFor > 0 ? Activity::Standing : Activity::Routing;
        if (walker.activity == Activity::Standing)
            walker.motion.heading = centreOfTile(whatIsWatched(walker, m_street)) - walker.motion.position;
        walker.callsAt.reset();
    }
    if (Stall* noticed = walker.isPassing() ? stallNoticedBy(walker, m_street) : nullptr)
        considerBuying(walker, *noticed, m_street);
}

bool Day::isPassingWithin(const Walker& walker, int steps) const
{
    const int away = m_street.own().stepsTo(walker);
    return walker.isPassing() && away != INT32_MAX && away <= steps;
}

const Walker* Day::lineCutter() const
{
    const Walker* nearest = nullptr;
    for (const Walker& walker : walkers()) {
        if (walker.waitsFor(Vendor::Player) && walker.activity == Activity::Waiting && walker.hasCutIn &&
            (!nearest || field().steps(walker.spot) < field().steps(nearest->spot)))
            nearest = &walker;
    }
    return nearest;
}

Result<void> Day::act(const Action& action, Vendor vendor)
{
    Stall& stall = *m_street.stallOf(vendor);
    const auto withDrink = [&](const auto& job) {
        return drinkMeantBy(action, stall.business).and_then([&](const Drink& drink) {
            return job(drink.product);
        });
    };
    switch (action.verb) {
    case Verb::Buy: return stall.business.buyEmergencyIce();
    case Verb::Site: return moveStand(action.number);
    case Verb::Call: return call(nearestAim(stall, m_street), stall);
    case Verb::CallAt:
        if (!town().ground.contains(action.slot))
            return fail(Text::tr("That is outside the town."));
        return call(town().cellOf(action.slot), stall);
    case Verb::Mix: return withDrink([&](Product product) { return mixAhead(product, stall); });
    case Verb::Samples:
        return withDrink([&](Product product) { return handOutSamples(product, stall, m_street); });
    case Verb::SendBack:
        if (!lineCutter())
            return fail(Text::tr("Nobody in line has cut in."));
        return sendBack(lineCutter());
    case Verb::SendBackOne:
        return sendBack(walker(static_cast<int>(std::clamp<std::int64_t>(action.number, -1, mostPeople))));
    case Verb::Answer:
        return m_scenes.answer(static_cast<std::size_t>(action.number) - 1, m_street).map([&] {
            updateStalls(m_street, m_scenes, m_gulls);
        });
    case Verb::Scout: return scout();
    default: return applyToBusiness(stall.business, action);
    }
}

Result<void> Day::call(Cell aim, Stall& stall)
{
    return callOut(aim, stall, m_street).map([&] {
        if (stall.vendor == Vendor::Player)
            m_gulls.hearCall(aim, m_street);
    });
}

Result<void> Day::sendBack(const Walker* cutter)
{
    if (!cutter || !cutter->hasCutIn || !cutter->waitsFor(Vendor::Player) ||
        cutter->activity != Activity::Waiting)
        return fail(Text::tr("That person has not cut in."));
    StandWork& work = m_street.own().work;
    return work.checkFree().map([&] {
        work.beginErrand(Errand::Away, sendingBackTicks);
        Walker& sent = *m_street.walker(cutter->id);
        sendToBack(m_street.fields(), customersAmong(m_street.walkers), sent.id, m_street.events);
        if (sent.luck(HuffLuck) < huffPercent && sent.isCustomer() && !sent.seeksPlayer()) {
            sent.moveOn();
            m_street.events.push_back(eventOf(Event::Kind::PutOff, sent));
        }
        m_street.countCustomers();
    });
}

Result<void> Day::scout()
{
    Stall& own = m_street.own();
    Stall* cart = m_street.stallOf(Vendor::Rival);
    if (!cart || !isRivalNear(m_street))
        return fail(Text::tr("No rival is near enough to visit."));
    if (m_hasScouted)
        return fail(Text::tr("You have tasted his drink today."));
    const Cents price = cart->business.price();
    return own.work.checkFree().and_then([&] { return own.business.pay(Cost::Sundries, price); }).map([&] {
        cart->business.books().revenue += price;
        own.work.beginErrand(Errand::Away, scoutingTicks);
        own.business.notebook().learnFrom(cart->business.notebook());
        m_hasScouted = true;
    });
}

Result<void> Day::moveStand(std::size_t site)
{
    Stall& own = m_street.own();
    if (site == own.business.site())
        return fail(Text::tr("The stand is already there."));
    if (auto paid = own.business.moveTo(site, rentOf(site)); !paid)
        return paid;
    own.business.books().hasMoved = true;
    placeOwnStall();
    own.work.stopServing();
    own.work.beginErrand(Errand::SettingUp, std::max(0, settingUpTicks - own.work.errandTicksLeft()));
    for (Walker& walker : m_street.walkers) {
        if (walker.isCustomer() && walker.vendor == Vendor::Player) {
            walker.moveOn();
            if (own.stepsTo(walker) != INT32_MAX) {
                walker.activity = Activity::Approaching;
                continue;
            }
            walker.wantsADrink = true;
            if (walker.seeksPlayer() && walker.role != Role::Actor)
                walker.callsAt = own.site.door();
        } else if (walker.seeksPlayer() && walker.callsAt) {
            directToStand(walker, m_street);
            // Someone who is still in their doorway asks for a route anyway, once they are out of it.
            if (walker.activity == Activity::Walking)
                walker.moveOn();
        }
    }
    m_street.countCustomers();
    if (isRivalDue())
        openRivalsCart();
    return {};
}

void Day::archive(JsonArchive& archive)
{
    if (archive.has("rival", false))
        openRivalsCart();
    Stall& own = m_street.own();
    archive.number("tick", m_street.tick, 0, mostTicks);
    archive.number("arrived", m_arrived, 0, mostPeople);
    archive.number("searchBudget", m_searchBudget, -mostTicks, mostTicks);
    if (archive.version() == 1) {
        Stall* cart = m_street.stallOf(Vendor::Rival);
        own.work.archiveVersion1(archive, cart ? &cart->work : nullptr);
    } else {
        own.work.archive(archive);
    }

    const Business opening = own.business;
    archive.object("business",
                   [&](JsonArchive& item) { own.business.archive(item, atlas().sites().size()); });
    bool isClosed = isOver();
    archive.flag("closed", isClosed);
    archive.require(own.business.day() == opening.day() &&
                        (isClosed || own.business.regulars().size() >= opening.regulars().size()),
                    Text::tr("the day's business does not follow from the morning's"));
    archive.list("walkers", m_street.walkers, mostPeople, archiveWalker);
    archive.require(!isClosed || (walkers().empty() && ticks() >= m_street.plan.dusk),
                    Text::tr("the books are closed before the day is over"));
    archive.list("events", m_street.events, mostPeople, archiveEvent);
    archive.object("traffic", [&](JsonArchive& traffic) { m_traffic.archive(traffic); });
    m_trains.archive(archive);
    if (archive.has("aboard", !m_aboard.empty()))
        archive.list("aboard", m_aboard, mostPeople,
                     [](JsonArchive& item, std::size_t& id) { item.number("id", id, 0, mostPeople); });
    archiveFootfall(archive, m_footfall, town());
    if (archive.version() >= 2)
        archiveVersion2(archive);
    if (!archive.isReading() || archive.hasFailed())
        return;

    placeOwnStall();
    if (agenda().tide)
        m_router = Router(terrainWith(isTideIn()));
    checkWalkers(archive);
    m_street.countCustomers();
    // Another release may plan a crowd of another size.
    std::vector<Arrival>& planned = m_street.plan.arrivals;
    if (isClosed && planned.size() > m_arrived)
        planned.resize(m_arrived);
    const std::set<std::size_t> aboard(m_aboard.begin(), m_aboard.end());
    m_aboard.clear();
    std::ranges::copy_if(aboard, std::back_inserter(m_aboard), [&](std::size_t id) {
        return !isClosed && id < std::min(m_arrived, planned.size()) && !walker(static_cast<int>(id));
    });
    if (!isClosed && isOver() && !archive.hasFailed())
        close();
}

void Day::archiveVersion2(JsonArchive& archive)
{
    constexpr std::array<std::string_view, vendorCount> keys{"", "rival", "second", "third"};
    for (Stall& stall : std::span(m_street.stalls).subspan(1)) {
        // Another release may plan a stall that was not there. That one begins its day now.
        if (!archive.has(keys[rowOf(stall.vendor)], true))
            continue;
        archive.object(keys[rowOf(stall.vendor)], [&](JsonArchive& item) {
            stall.work.archive(item);
            item.object("business",
                        [&](JsonArchive& inner) { stall.business.archive(inner, atlas().sites().size()); });
        });
    }
    m_scenes.archive(archive);
    m_gulls.archive(archive);
    archive.cell("lastAim", m_street.own().lastAim, anyTile);
    archive.flag("hasScouted", m_hasScouted);
    archive.list("remarks", m_remarks, mostRemarks, archiveRemark);
}

void Day::checkWalkers(JsonArchive& archive) const
{
    const auto fitsScenes = [&](const Event& event) {
        const bool isOfScene =
            event.kind == Event::Kind::MomentBegan || event.kind == Event::Kind::MomentEnded;
        return !isOfScene || (event.other >= 0 && event.other < std::ssize(m_scenes.all()));
    };
    const auto fits = [&](const Walker& walker) {
        const Stall* stall = m_street.stallOf(walker.vendor);
        return stall && walker.regular < std::ssize(business().regulars()) &&
               (!walker.isRegular() || !walker.isCustomer() || walker.vendor == Vendor::Player) &&
               (walker.role != Role::Actor || walker.scene < std::ssize(m_scenes.all())) &&
               (!walker.memory || fitsScenes(*walker.memory)) && (walker.cast || !walker.hasRequest) &&
               town().contains(walker.destination.door) &&
               town().contains(walker.callsAt.value_or(walker.destination.door)) &&
               (!walker.holdsSpot() || stall->field.contains(walker.spot)) &&
               (walker.activity != Activity::BeingServed || walker.spot == stall->field.counter());
    };
    int lastId = -1;
    for (const Walker& walker : walkers()) {
        const bool isInOrder = walker.id > lastId && static_cast<std::size_t>(walker.id) < m_arrived;
        if (!isInOrder || !fits(walker))
            archive.require(false, Text::tr("walker %1 does not fit this town and day").arg(walker.id));
        lastId = walker.id;
    }
    archive.require(std::ranges::count_if(walkers(), &Walker::isCustomer) <= 8 * std::ptrdiff_t{longestLine},
                    Text::tr("the lines are too long"));
    const auto happensToSomeone = [&](const Event& event) {
        return m_street.stallOf(event.vendor) && (event.walker == Event::nobody || walker(event.walker)) &&
               fitsScenes(event);
    };
    archive.require(std::ranges::all_of(m_remarks, fitsScenes, &Remark::event),
                    Text::tr("a remark is about no moment of this day"));
    archive.require(std::ranges::all_of(m_street.events, happensToSomeone),
                    Text::tr("an event happens to nobody"));
}

} // namespace gridcade::lemonade
