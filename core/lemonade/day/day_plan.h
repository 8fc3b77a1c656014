#pragma once

#include "core/lemonade/business/business.h"
#include "core/lemonade/day/calendar.h"
#include "core/lemonade/day/moments.h"

namespace gridcade::lemonade {

/// All that is settled about a day before its first tick.
struct DayPlan {
    Weather weather;
    /// The arrivals are in order of setting out, and numbered in that order.
    std::vector<Arrival> arrivals;
    Service service;
    /// Where the rival's cart stands, the site that it is beside, and his business as it is before his
    /// morning's shopping.
    std::optional<Site> rival;
    std::optional<std::size_t> rivalSite;
    Business rivalBusiness{5000};
    int dusk = duskTick;
    /// Cars change nothing for people, so a day that nobody watches can do without.
    std::optional<std::uint64_t> trafficSeed;

    Agenda agenda;
    /// There is one for each site. If there are none, the sites' own rents apply.
    std::vector<Cents> rents;
    ByKind<int> tastes = usualSugar;
    std::vector<PlannedMoment> moments;
    /// How many ticks late each round of the trains is.
    std::vector<int> trainsLateBy;
    /// A flock of gulls lands at each of these ticks.
    std::vector<int> gullTicks;
};

/// Returns those of the cast who may come by on this day. Those whose story is unfinished follow the seller
/// from town to town.
std::vector<CastMember> castAbout(int day, const Scenario& scenario, const Kit& kit);

/// Plans all but the rival.
DayPlan planDay(const Atlas& atlas, const Business& business, std::uint64_t seed);

} // namespace gridcade::lemonade
