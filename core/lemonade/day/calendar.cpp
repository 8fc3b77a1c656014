#include "core/lemonade/day/calendar.h"

#include "core/lemonade/day/weather.h"

namespace gridcade::lemonade {

int weekdayOf(int day, const Scenario& scenario)
{
    return (scenario.weekday - 1 + day - 1) % 7;
}

bool isWeekend(int day, const Scenario& scenario)
{
    return weekdayOf(day, scenario) >= 5;
}

std::optional<Occasion> occasionOn(int day, const Scenario& scenario, std::size_t sites, std::uint64_t seed)
{
    Random random(seed, {OccasionStream, static_cast<std::uint64_t>(day)});
    if (!happensOn(day, scenario.eventChance, scenario, seed, OccasionDayStream))
        return std::nullopt;
    return Occasion{.site = static_cast<std::size_t>(random.below(static_cast<int>(sites))),
                    .draws = random.pick(allKinds)};
}

} // namespace gridcade::lemonade
