#include "app/model/lemonade/daily_town.h"

#include "app/model/storage/daily_log.h"
#include "core/lemonade/players/simulation.h"
#include "core/lemonade/town/town_generator.h"

namespace gridcade::app {

using namespace lemonade;

namespace {

constexpr int daysInDailyTown = 3;

/// Three days hang on their weather, so the goals come from what the built-in players make of these very
/// days.
void setGoalsOfTheDay(Town& town, std::uint64_t seed)
{
    const auto atlas = std::make_shared<const Atlas>(town);
    constexpr Cents leastProfit = 1000;
    const Cents planned = std::max(simulate(atlas, seed, daysInDailyTown, {}).profit, leastProfit);
    const Cents attentive = std::max(simulate(atlas, seed, daysInDailyTown, activePlayer()).profit, planned);
    Scenario& scenario = town.scenario;
    const auto cashAfter = [&](Cents profit) {
        return static_cast<int>((scenario.startCash + profit) / 100 * 100);
    };
    scenario.goal = cashAfter(planned * 5 / 10);
    scenario.twoStars = cashAfter(planned * 8 / 10);
    scenario.threeStars = cashAfter((planned + attentive) / 2);
}

} // namespace

Level townOfTheDay(QDate day)
{
    const std::uint64_t seed = seedOfTheDay(day);
    const TownPlan plan{seed, usualGeneratedColumns, usualGeneratedRows, Layout::ZigzagOdd,
                        static_cast<TownStyle>(seed % townStyleNames.size())};
    Town town = generateTown(plan);
    town.scenario.days = daysInDailyTown;
    town.scenario.weekday = day.dayOfWeek();
    setGoalsOfTheDay(town, seed);
    return {
        std::move(town),
        {.title = townNameOf(plan),
         .description = Text::tr("This is the town of the day for %1. Everyone has the same weather and the "
                                 "same people, so how much can you make?")
                            .arg(day.toString(Qt::ISODate))}};
}

} // namespace gridcade::app
