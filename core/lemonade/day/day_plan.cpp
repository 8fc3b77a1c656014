#include "core/lemonade/day/day_plan.h"

namespace gridcade::lemonade {

std::optional<Site> rivalAt(std::size_t site, const Atlas& atlas, const Business& business)
{
    const int after = atlas.scenario().rivalAfter;
    if (after == 0 || business.daysRunningAt(site) + 1 < after)
        return std::nullopt;
    return rivalSiteNear(atlas.sites()[site], atlas.town(), atlas.terrain());
}

DayPlan planDay(const Atlas& atlas, const Business& business, std::uint64_t seed)
{
    const Scenario& scenario = atlas.scenario();
    const auto day = static_cast<std::uint64_t>(business.day());
    const bool weekend = isWeekend(business.day(), scenario);
    const Cell door = atlas.sites()[business.site()].door();
    DayPlan plan{.weather = weatherOn(business.day(), scenario, seed),
                 .service = business.service(),
                 .rival = rivalAt(business.site(), atlas, business),
                 .trafficSeed = Random(seed, {TrafficStream, day}).next()};
    const auto whoGoOut = [&](int people) {
        return static_cast<std::uint64_t>(plan.weather.rain ? (people + 2) / 3 : people);
    };

    const Crowd crowd(atlas.districtsFor(business.site()), scenario, weekend, plan.weather);
    plan.arrivals.reserve(whoGoOut(scenario.walkers));
    for (std::uint64_t index = 0; index < whoGoOut(scenario.walkers); ++index)
        plan.arrivals.push_back(crowd.townsperson(Random(seed, {WalkerStream, day, index})));

    if (const auto occasion = occasionOn(business.day(), scenario, atlas.sites().size(), seed)) {
        constexpr int furthestWalked = 32;
        const Cell venue = atlas.sites()[occasion->site].door();
        const bool isWithinWalk = stepsBetween(venue, door) <= furthestWalked &&
                                  atlas.terrain().region(venue) == atlas.terrain().region(door);
        const int usual =
            isWithinWalk ? atlas.survey(occasion->site, weekend).passers(Service().noticeSteps).total() : 0;
        for (std::uint64_t index = 0; index < whoGoOut(usual * occasionExtraPercent / 100); ++index) {
            Random random(seed, {VisitorStream, day, index});
            const auto kind =
                random.percent(occasionOwnKindPercent) ? std::optional(occasion->draws) : std::nullopt;
            Walker& visitor = plan.arrivals.emplace_back(crowd.visitor(venue, kind, random)).walker;
            visitor.mostPaid = visitor.mostPaid * occasionPaysPercent / 100;
        }
    }

    for (int index = 0; const Regular& regular : business.regulars()) {
        Random random(seed, {RegularStream, day, regular.looks});
        if (random.percent(plan.weather.rain ? regularComesPercent / 2 : regularComesPercent))
            plan.arrivals.push_back(crowd.regular(regular, index, door, random));
        ++index;
    }

    for (std::uint64_t train = 0; const Trainload& load : atlas.trainloads(business.site())) {
        for (int index = 0; index < load.peopleIn(plan.weather); ++index) {
            const Random random(seed, {PassengerStream, day, train, static_cast<std::uint64_t>(index)});
            plan.arrivals.push_back(load.passenger(index, crowd, random));
        }
        ++train;
    }
    sortAndNumber(plan.arrivals);
    return plan;
}

} // namespace gridcade::lemonade
