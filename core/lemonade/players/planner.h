#pragma once

#include "core/lemonade/players/outlook.h"
#include "core/lemonade/players/plan.h"

// How the adaptive player plans a morning.
namespace gridcade::lemonade {

struct Planning {
    /// The number of the last day that will be played in this town.
    int lastDay = 7;
    /// The seller will work the street all day, and so can count on more people.
    bool callsWell = false;
    /// What is bought will also be used for this many days in other towns.
    int daysElsewhere = 0;
    bool mayBuy = true;
};

/// Returns the best plan that can be made from the forecast, the news, the notebook and the figures for each
/// site.
Plan planMorning(const View& view, const Planning& planning);

/// Returns the plan that best suits all the days at a site, from the town's climate alone.
Plan usualPlan(const Atlas& atlas, const Business& business, std::size_t site, bool hasRival);

} // namespace gridcade::lemonade
