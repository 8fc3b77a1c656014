// The keys of a saved day. It holds the state itself and not the moves that led to it, so that it resumes
// at the same tick with the same people even after the rules have been retuned.
#include "core/lemonade/day/day.h"

namespace gridcade::lemonade {
namespace {

constexpr int mostTicks = 1'000'000;
constexpr int mostPeople = 3 * mostWalkers;
constexpr std::array<std::string_view, 6> activityNames{"routing", "walking",     "approaching",
                                                        "waiting", "beingServed", "gone"};
constexpr std::array<std::string_view, 2> vendorNames{"player", "rival"};
constexpr std::array<std::string_view, 8> purposeNames{"home",     "work",    "school", "station",
                                                       "shopping", "leisure", "play",   "outOfTown"};
constexpr std::array<std::string_view, 10> eventNames{
    "sold",       "tooDear",    "tiredOfWaiting", "soldOut", "choseRival",
    "wantsToBuy", "complained", "overtaken",      "cheered", "sentBack"};
constexpr std::array<std::string_view, verdictCount> verdictNames{"liked", "tooSour", "tooSweet", "tooWarm",
                                                                  "tooIcy"};

/// Every tile of every town is within these.
constexpr Rect anyTile = Rect::around({}, std::int64_t{2} * largestTownSide);
constexpr Rect anyPoint = Rect::around({}, anyTile.right* unitsPerTile);

void archiveMotion(JsonArchive& archive, Motion& motion)
{
    archive.cell("position", motion.position, anyPoint);
    archive.cell("previous", motion.previous, anyPoint);
    archive.cell("heading", motion.heading, Rect::around({}, 2 * anyPoint.right));
    archive.number("travelled", motion.travelled, 0, INT32_MAX);
    archive.cells("path", motion.path, anyPoint);
}

void archiveEvent(JsonArchive& archive, Event& event)
{
    archive.choice("kind", event.kind, eventNames);
    archive.number("walker", event.walker, 0, mostPeople);
    archive.number("amount", event.amount, 0, highestPrice);
    archive.choice("verdict", event.verdict, verdictNames);
}

void archiveWalker(JsonArchive& archive, Walker& walker)
{
    archive.number("id", walker.id, 0, mostPeople);
    archive.choice("kind", walker.kind, kindNames);
    archive.number("looks", walker.looks, 0, UINT32_MAX);
    archive.number("speed", walker.speed, 10, 100);
    archive.cell("lane", walker.lane, Rect::around({}, widestLane));
    archive.number("pushiness", walker.pushiness, 0, 1000);
    archive.number("fickleness", walker.fickleness, 0, 1000);
    archive.number("patience", walker.patience, 0, mostTicks);
    archive.number("mostPaid", walker.mostPaid, 0, mostCents);
    archive.flag("wantsADrink", walker.wantsADrink);
    archive.flag("canBeTempted", walker.canBeTempted);
    archive.choice("errand", walker.destination.purpose, purposeNames);
    archive.cell("door", walker.destination.door, anyTile);
    archive.cell("inside", walker.destination.inside, Rect::around(walker.destination.door, 1));
    if (archive.has("callsAt", walker.callsAt.has_value()))
        archive.cell("callsAt", walker.callsAt.emplace(walker.callsAt.value_or(Cell{})), anyTile);
    archive.number("regular", walker.regular, -1, mostRegulars - 1);
    archive.choice("activity", walker.activity, activityNames);
    archive.choice("vendor", walker.vendor, vendorNames);
    archiveMotion(archive, walker.motion);
    archive.cell("spot", walker.spot, anyPoint);
    archive.number("agreedPrice", walker.agreedPrice, 0, highestPrice);
    archive.number("waited", walker.waited, 0, mostTicks);
    archive.flag("hasCup", walker.hasCup);
    archive.flag("hasHadSample", walker.hasHadSample);
    archive.flag("hasCutIn", walker.hasCutIn);
    if (archive.has("memory", walker.memory.has_value()))
        archive.object("memory", [&](JsonArchive& memory) {
            archiveEvent(memory, walker.memory.emplace(walker.memory.value_or(Event{})));
        });
}

} // namespace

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

void Day::archive(JsonArchive& archive)
{
    archive.number("tick", m_tick, 0, mostTicks);
    archive.number("arrived", m_arrived, 0, mostPeople);

    archive.number("searchBudget", m_searchBudget, -mostTicks, mostTicks);
    archive.number("mixingFor", m_mixingFor, 0, duskTick);
    archive.number("servingFor", m_servingFor, 0, duskTick);
    archive.number("rivalServingFor", m_rivalServingFor, 0, duskTick);
    archive.number("callingFor", m_callingFor, 0, duskTick);
    archive.number("settingUpFor", m_settingUpFor, 0, duskTick);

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

    std::vector<std::pair<Cell, int>> footfall;
    m_footfall.forEach([&](Cell slot, int people) {
        if (people > 0)
            footfall.emplace_back(town().cellOf(slot), people);
    });
    archive.list("footfall", footfall, std::size_t{2} * largestTownSide * largestTownSide,
                 [](JsonArchive& item, auto& tile) {
                     item.cell("at", tile.first, anyTile);
                     item.number("people", tile.second, 1, mostCents);
                 });
    if (archive.isReading() && !archive.hasFailed()) {
        for (const auto& [tile, people] : footfall) {
            if (town().contains(tile))
                m_footfall[town().slotOf(tile)] = people;
        }
        m_fields.front() = fieldFor(atlas().sites()[m_business.site()]);
        checkWalkers(archive);
        countCustomers();
        // Another release may plan a crowd of another size.
        m_arrived = isClosed ? m_plan.arrivals.size() : std::min(m_arrived, m_plan.arrivals.size());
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
        if (std::exchange(lastId, walker.id) >= walker.id ||
            static_cast<std::size_t>(walker.id) >= m_arrived || !fits(walker))
            archive.require(false, Text::tr("walker %1 does not fit this town and day").arg(walker.id));
    }
    archive.require(std::ranges::count_if(m_walkers, &Walker::isCustomer) <= 4 * std::ptrdiff_t{longestLine},
                    Text::tr("the lines are too long"));
    archive.require(
        std::ranges::all_of(m_events, [&](const Event& event) { return walker(event.walker) != nullptr; }),
        Text::tr("an event happens to nobody"));
}

} // namespace gridcade::lemonade
