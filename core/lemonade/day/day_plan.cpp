#include "core/lemonade/day/day_plan.h"

#include "core/lemonade/people/cast.h"

namespace gridcade::lemonade {
namespace {

/// This percentage of those who set out take one to four others with them.
constexpr int partyPercent = 24;
constexpr int largestParty = 5;
constexpr int castComesPercent = 90;
constexpr int castPaysPercent = 150;
/// It takes a guest about this long to reach the stand.
constexpr int ticksToCome = 5 * ticksPerSecond;

/// Fills a plan with everyone who will be out.
class Planner {
public:
    Planner(DayPlan& plan, const Atlas& atlas, const Business& business, std::uint64_t seed)
        : m_plan(plan), m_atlas(atlas), m_business(business), m_seed(seed),
          m_isWeekend(isWeekend(business.day(), atlas.scenario())),
          m_door(atlas.sites()[business.site()].door()),
          m_crowd(atlas.districtsFor(business.site()), atlas.scenario(), m_isWeekend, plan.weather)
    {
    }

    void addEveryone()
    {
        m_plan.arrivals.reserve(whoGoOut(scenario().walkers));
        addParties(whoGoOut(scenario().walkers),
                   [&](int index) { return m_crowd.townsperson(random(WalkerStream, index)); });
        addRushes();
        addPassengers();
        for (Arrival& arrival : m_plan.arrivals)
            feelTheCold(arrival);
        addVisitors();
        addRegulars();
        addCast();
        addActors();
        addCourier();
        addJudges();
        sortAndNumber(m_plan.arrivals);
    }

private:
    const Scenario& scenario() const { return m_atlas.scenario(); }
    int whoGoOut(int people) const { return m_plan.weather.rain ? (people + 2) / 3 : people; }

    Random random(Stream stream, std::int64_t first, std::int64_t second = 0) const
    {
        return Random(m_seed, {stream, static_cast<std::uint64_t>(m_business.day()),
                               static_cast<std::uint64_t>(first), static_cast<std::uint64_t>(second)});
    }

    template <typename MakeLeader>
    void addParties(int people, const MakeLeader& makeLeader)
    {
        for (int index = 0; index < people;) {
            const Arrival leader = makeLeader(index);
            Random luck = random(PartyStream, leader.walker.looks);
            const int size =
                std::min(luck.percent(partyPercent) ? luck.between(2, largestParty) : 1, people - index);
            m_plan.arrivals.push_back(leader);
            for (int place = 1; place < size; ++place)
                m_plan.arrivals.push_back(
                    m_crowd.companion(leader, place, random(PartyStream, leader.walker.looks, place)));
            index += size;
        }
    }

    void feelTheCold(Arrival& arrival) const
    {
        Walker& walker = arrival.walker;
        Weather felt = m_plan.weather;
        felt.temperature -= isAfterDark(arrival.tick, scenario()) ? nightCooling : 0;
        if (walker.wantsADrink || walker.luck(ChillLuck) >= chillChance(felt))
            return;
        walker.isChilly = true;
        walker.wantsADrink = true;
        walker.mostPaid = walker.mostPaid * usualBudget(walker.kind, chillyPaysAsAt, scenario()) /
                          usualBudget(walker.kind, m_plan.weather.temperature, scenario());
    }

    void addRushes()
    {
        for (int index = 0; const Rush& rush : scenario().programme.rushes) {
            for (int person = 0; person < whoGoOut(rush.people) && rush.happensOn(m_isWeekend); ++person)
                m_plan.arrivals.push_back(m_crowd.inRush(rush, random(RushStream, index, person)));
            ++index;
        }
    }

    void addPassengers()
    {
        for (int train = 0; const Trainload& load : m_atlas.trainloads(m_business.site())) {
            // A train that has just been held up is packed, and those on it are parched.
            const RailLine& line = m_atlas.railway().lines()[load.call.line];
            const std::size_t round = (load.call.tick - line.firstTick) / line.round.size();
            const std::vector<int>& lateBy = m_plan.trainsLateBy;
            const bool isHeldUp = round > 0 && round < lateBy.size() && lateBy[round] > lateBy[round - 1];
            const int people = load.peopleIn(m_plan.weather);
            for (int index = 0; index < people * (isHeldUp ? 2 : 1); ++index) {
                Arrival arrival =
                    load.passenger(index % people, m_crowd, random(PassengerStream, train, index));
                arrival.walker.wantsADrink = arrival.walker.wantsADrink || (isHeldUp && index % 3 == 0);
                m_plan.arrivals.push_back(arrival);
            }
            ++train;
        }
    }

    void addVisitors()
    {
        const std::optional<Occasion>& occasion = m_plan.agenda.occasion;
        if (!occasion)
            return;
        constexpr int furthestWalked = 32;
        const Cell venue = m_atlas.sites()[occasion->site].door();
        if (stepsBetween(venue, m_door) > furthestWalked ||
            m_atlas.terrain().region(venue) != m_atlas.terrain().region(m_door))
            return;
        const int usual = m_atlas.survey(occasion->site, m_isWeekend).passers(Service().noticeSteps).total();
        const std::size_t first = m_plan.arrivals.size();
        addParties(whoGoOut(usual * occasionExtraPercent / 100), [&](int index) {
            Random luck = random(VisitorStream, index);
            const auto kind =
                luck.percent(occasionOwnKindPercent) ? std::optional(occasion->draws) : std::nullopt;
            const Cell place = luck.pick(m_atlas.showground(occasion->site).audience);
            return m_crowd.visitor(place, kind, luck);
        });
        for (Arrival& arrival : std::span(m_plan.arrivals).subspan(first)) {
            feelTheCold(arrival);
            arrival.walker.mostPaid = arrival.walker.mostPaid * occasionPaysPercent / 100;
            arrival.walker.standsFor = 7 * ticksPerSecond + arrival.walker.pushiness / 8;
        }
    }

    void addRegulars()
    {
        for (int index = 0; const Regular& regular : m_business.regulars()) {
            Random luck = random(RegularStream, regular.looks);
            if (luck.percent(m_plan.weather.rain ? regularComesPercent / 2 : regularComesPercent))
                m_plan.arrivals.push_back(m_crowd.regular(regular, index, m_door, luck));
            ++index;
        }
    }

    Walker& addGuest(WalkerKind kind, int tick, Role role, const Random& luck)
    {
        Walker& walker = m_plan.arrivals.emplace_back(m_crowd.guest(m_door, kind, tick, luck)).walker;
        walker.role = role;
        walker.wantsADrink = role != Role::Actor;
        return walker;
    }

    void addCast()
    {
        for (const CastMember who : castAbout(m_business.day(), scenario(), m_business.kit())) {
            const CastSpec& spec = specOf(who);
            Random luck = random(CastStream, static_cast<std::int64_t>(who));
            const bool comes = luck.percent(castComesPercent) || !m_business.friendship(who);
            if (isRival(who) || !comes)
                continue;
            const int tick = (spec.hour - earliestHour) * ticksPerHour + luck.below(ticksPerHour);
            Walker& walker = addGuest(spec.kind, tick, Role::None, luck);
            const Request* request = openRequest(who, m_business.kit());
            walker.cast = who;
            walker.hasRequest = request != nullptr;
            walker.mostPaid =
                usualBudget(spec.kind, m_plan.weather.temperature, scenario()) * castPaysPercent / 100;
            walker.patience *= 2;
            // Those who wait to be called or offered a sample dawdle by the stand, which gives time for that.
            if (request && (request->wish == Wish::Called || request->wish == Wish::Sample)) {
                walker.wantsADrink = false;
                walker.standsFor = 12 * ticksPerSecond;
            }
        }
    }

    void addActors()
    {
        for (int scene = 0; const PlannedMoment& planned : m_plan.moments) {
            const MomentSpec& spec = specOf(planned.moment);
            for (int index = 0; index < spec.actors; ++index) {
                Walker& actor = addGuest(spec.kind, planned.tick + 3 * index, Role::Actor,
                                         random(MomentStream, scene + 1, index));
                actor.scene = scene;
                actor.canBeTempted = false;
                actor.standsFor = 3 * ticksToAnswer;
            }
            ++scene;
        }
    }

    void addCourier()
    {
        const Order* order = m_business.orderOn(m_business.day());
        if (!order)
            return;
        Walker& courier = addGuest(order->who, std::max(0, tickAtHour(order->hour, scenario()) - ticksToCome),
                                   Role::Courier, random(GuestStream, 0));
        courier.product = order->product;
        courier.cupsWanted = order->cups;
        courier.agreedPrice = order->price;
        courier.patience = 45 * ticksPerSecond;
    }

    void addJudges()
    {
        if (!m_plan.agenda.contestHour)
            return;
        const int first = std::max(0, tickAtHour(*m_plan.agenda.contestHour, scenario()) - ticksToCome);
        for (int index = 0; const WalkerKind kind : judgesOn(m_business.day())) {
            addGuest(kind, first + index * 2 * ticksPerSecond, Role::Judge, random(GuestStream, 1, index))
                .patience = duskTick;
            ++index;
        }
    }

    DayPlan& m_plan;
    const Atlas& m_atlas;
    const Business& m_business;
    std::uint64_t m_seed;
    bool m_isWeekend;
    Cell m_door;
    Crowd m_crowd;
};

std::vector<int> planDelays(Random random)
{
    // Two of the first rounds are held up, and the rest stay as late as those.
    constexpr int rounds = 6;
    std::vector<int> lateBy(rounds);
    for (const int round : {random.between(1, 2), random.between(3, 4)}) {
        const int delay = random.between(6, 13) * ticksPerSecond;
        for (int later = round; later < rounds; ++later)
            lateBy[later] += delay;
    }
    return lateBy;
}

std::vector<int> planGulls(Random random)
{
    std::vector<int> ticks;
    for (int tick = random.between(12, 30) * ticksPerSecond; tick < duskTick - 10 * ticksPerSecond;
         tick += random.between(32, 48) * ticksPerSecond)
        ticks.push_back(tick);
    return ticks;
}

} // namespace

std::vector<CastMember> castAbout(int day, const Scenario& scenario, const Kit& kit)
{
    constexpr int mostFollowers = 2;
    std::vector<CastMember> about;
    for (const Resident& resident : scenario.programme.cast) {
        if (day >= resident.fromDay && !isAmong(resident.who, about))
            about.push_back(resident.who);
    }
    int followers = 0;
    for (const Friendship& friendship : kit.friends) {
        if (friendship.isComplete() || isRival(friendship.who) || isAmong(friendship.who, about) ||
            followers == mostFollowers)
            continue;
        about.push_back(friendship.who);
        ++followers;
    }
    // Staff are at work, or have the day off.
    std::erase_if(about, [staff = staffOf(kit)](CastMember who) { return isAmong(who, staff); });
    return about;
}

DayPlan planDay(const Atlas& atlas, const Business& business, std::uint64_t seed)
{
    const Scenario& scenario = atlas.scenario();
    const auto day = static_cast<std::uint64_t>(business.day());
    const Weather weather = weatherOn(business.day(), scenario, seed);
    DayPlan plan{.weather = weather,
                 .service = business.service(),
                 .trafficSeed = Random(seed, {TrafficStream, day}).next(),
                 .agenda = agendaFor(business.day(), atlas, seed),
                 .rents = rentsOn(business.day(), atlas, business.kit(), seed),
                 .tastes = tastesIn(scenario, seed),
                 .moments = momentsOn(business.day(), weather, scenario, seed)};
    if (scenario.programme.has(Twist::Delays))
        plan.trainsLateBy = planDelays(Random(seed, {TwistStream, day, 1}));
    if (scenario.programme.has(Twist::Gulls) && !plan.service.scaresGulls)
        plan.gullTicks = planGulls(Random(seed, {TwistStream, day, 2}));
    Planner(plan, atlas, business, seed).addEveryone();
    return plan;
}

} // namespace gridcade::lemonade
