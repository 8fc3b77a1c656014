#include "app/lemonade/summer/summer_words.h"

#include "app/lemonade/objective_words.h"
#include "app/lemonade/words.h"
#include "app/model/lemonade/stored_summer.h"
#include "app/ui/widgets.h"

namespace gridcade::app {

using namespace lemonade;

namespace {

QString moreStars(int stars)
{
    return stars == 1 ? Lemonade::tr("1 more star") : Lemonade::tr("%n more stars", nullptr, stars);
}

QString moreTowns(int towns)
{
    return towns == 1 ? Lemonade::tr("1 more town") : Lemonade::tr("%n more towns", nullptr, towns);
}

} // namespace

QString nameOfSummerTown(std::size_t town)
{
    return levelOfSummerTown(town).credits.title;
}

QString shortNeedOf(const Summer& summer, std::size_t town)
{
    const SummerTown& row = summerTowns()[town];
    const int stars = row.starsNeeded - summer.stars();
    return stars > 0 ? moreStars(stars) : moreTowns(row.townsNeeded - summer.townsVisited());
}

QString needOf(const Summer& summer, std::size_t town)
{
    const SummerTown& row = summerTowns()[town];
    const int stars = row.starsNeeded - summer.stars();
    const int towns = row.townsNeeded - summer.townsVisited();
    if (stars > 0 && towns > 0)
        return Lemonade::tr("To come here, earn %1 and finish %2.").arg(moreStars(stars), moreTowns(towns));
    if (stars > 0)
        return Lemonade::tr("To come here, earn %1.").arg(moreStars(stars));
    return Lemonade::tr("To come here, finish %1.").arg(moreTowns(towns));
}

QString verdictOn(const Game& game)
{
    if (game.business().isBankrupt())
        return Lemonade::tr("Out of business");
    const QStringList byStars{Lemonade::tr("No star this time"), Lemonade::tr("A star for the stand"),
                              Lemonade::tr("Very well done"), Lemonade::tr("The talk of the town")};
    return byStars[game.stars()];
}

QString summaryOf(const Game& game)
{
    const QString cash = money(game.business().books().openingCash);
    if (game.business().isBankrupt())
        return Lemonade::tr("With %1 left, you cannot afford another pitcher. You can retry any morning.")
            .arg(cash);
    const int cups = game.business().tally().cups;
    // A game from the first release did not count its cups.
    if (game.atlas().scenario().programme.objectives.empty() || cups < 2)
        return Lemonade::tr("You finished with %1.").arg(cash);
    return Lemonade::tr("You sold %1 cups, and finished with %2.").arg(grouped(cups), cash);
}

std::vector<StarGoal> goalsOf(const Scenario& scenario)
{
    std::vector<StarGoal> goals;
    goals.reserve(objectivesPerTown);
    for (const Objective& objective : scenario.programme.objectives)
        goals.push_back({.text = describe(objective)});
    if (!goals.empty())
        return goals;
    for (const Cents target : starTargets(scenario))
        goals.push_back({.text = Lemonade::tr("Have %1 on the last night").arg(roundMoney(target))});
    return goals;
}

std::vector<StarGoal> resultsOf(const Game& game)
{
    if (game.isEndless())
        return {};
    const Scenario& scenario = game.atlas().scenario();
    const std::vector<Objective>& objectives = scenario.programme.objectives;
    const Tally tally = game.judgedBusiness().tally();
    std::vector<StarGoal> goals = goalsOf(scenario);
    for (std::size_t star = 0; star < goals.size(); ++star) {
        StarGoal& goal = goals[star];
        goal.isMet = objectives.empty() ? std::cmp_less(star, game.stars()) : isMet(objectives[star], tally);
        if (goal.isMet)
            goal.result = Lemonade::tr("Done");
        else
            goal.result = objectives.empty() ? Lemonade::tr("Missed") : progressText(objectives[star], tally);
    }
    return goals;
}

} // namespace gridcade::app
