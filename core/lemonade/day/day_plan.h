#pragma once

#include "core/lemonade/business/business.h"
#include "core/lemonade/day/calendar.h"
#include "core/lemonade/town/atlas.h"

namespace gridcade::lemonade {

/// All that is settled about a day before its first tick.
struct DayPlan {
    Weather weather;
    /// The arrivals are in order of setting out, and numbered in that order.
    std::vector<Arrival> arrivals;
    Service service;
    std::optional<Site> rival;
    int dusk = duskTick;
    /// Cars change nothing for people, so a day that nobody watches can do without.
    std::optional<std::uint64_t> trafficSeed;
};

/// Returns where a rival would stand today, if the business opened at this site.
std::optional<Site> rivalAt(std::size_t site, const Atlas& atlas, const Business& business);

DayPlan planDay(const Atlas& atlas, const Business& business, std::uint64_t seed);

} // namespace gridcade::lemonade
