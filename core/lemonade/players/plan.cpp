#include "core/lemonade/players/plan.h"

#include "core/lemonade/players/outlook.h"

namespace gridcade::lemonade {
namespace {

/// The plan stocks this much more than it expects to sell. A cup too few loses a sale, while a cup too many
/// loses only its ice, since the rest keeps.
constexpr double stockMargin = 1.6;

/// Returns the part of the stock that matters more than signs and upgrades do.
int essentialCups(const Plan& plan)
{
    return plan.pitchers * cupsPerPitcher * 2 / 3;
}

struct RatedPlan {
    Plan plan;
    double profit = -1e9;
};

struct Assumptions {
    std::vector<Upgrade> upgrades;
    DayAhead ahead;
    std::array<double, kindCount> futureTrade{};
};

/// Finds the best signs and offer for one site.
RatedPlan bestPlanAt(std::size_t site, bool hasRival, const Assumptions& assumptions, const View& view)
{
    const Atlas& atlas = *view.atlas;
    const Business& business = view.business;
    const Service service = serviceWith(assumptions.upgrades);
    const Cents budget =
        business.cash() + business.books().spentOn(Cost::Rent) + business.books().spentOn(Cost::Signs);
    std::vector<Cell> signs = bestSigns(atlas.survey(site, assumptions.ahead.isWeekend), mostSigns, service);
    RatedPlan best;
    for (int count = static_cast<int>(signs.size()); count >= 0; --count) {
        signs.resize(count);
        Outlook outlook = outlookFor(atlas, business, site, signs, service, assumptions.ahead);
        outlook.hasRival = hasRival;
        outlook.futureTrade = assumptions.futureTrade;
        const Offer offer = bestOffer(outlook, business);
        const Cents fixedCosts = atlas.sites()[site].rent + count * signPrice;
        const double affordable =
            static_cast<double>(budget - fixedCosts) / static_cast<double>(costOfCup(offer.recipe)) +
            business.cupsLeft();
        const double profit =
            offer.margin * std::min(1.0, affordable / (offer.cups + 1)) - static_cast<double>(fixedCosts);
        const auto pitchers = static_cast<int>(offer.cups * stockMargin / cupsPerPitcher + 1);
        if (profit > best.profit &&
            (fixedCosts == 0 || (fixedCosts <= budget && affordable >= cupsPerPitcher)))
            best = {{site, offer.price, offer.recipe, pitchers, count, true, assumptions.upgrades}, profit};
    }
    return best;
}

/// Returns the profit at each site, on a day that is too far off to have a forecast.
std::vector<double> usualProfits(int day, bool hasRival, const std::vector<Upgrade>& upgrades,
                                 const View& view)
{
    std::vector<double> profits(view.atlas->sites().size());
    for (std::size_t site = 0; site < profits.size(); ++site)
        profits[site] =
            bestPlanAt(site, hasRival, {upgrades, usualDay(view.atlas->scenario(), day)}, view).profit;
    return profits;
}

/// Finds today's best plan. It also weighs what a rival, drawn by today's site, would cost tomorrow.
RatedPlan bestToday(const std::vector<Upgrade>& upgrades, const View& view, int lastDay)
{
    const Business& business = view.business;
    const int rivalAfter = view.atlas->scenario().rivalAfter;
    const Assumptions assumptions{upgrades, dayAhead(view), futureTrade(view, lastDay)};
    const std::vector<double> alone = usualProfits(business.day() + 1, false, upgrades, view);
    const std::vector<double> shared = usualProfits(business.day() + 1, true, upgrades, view);
    RatedPlan best;
    for (std::size_t site = 0; site < alone.size(); ++site) {
        RatedPlan rated =
            bestPlanAt(site, rivalAt(site, *view.atlas, business).has_value(), assumptions, view);
        std::vector<double> tomorrow = alone;
        if (business.day() < lastDay && rivalAfter > 0 && business.daysRunningAt(site) + 2 >= rivalAfter)
            tomorrow[site] = shared[site];
        rated.profit -= std::ranges::max(alone) - std::ranges::max(tomorrow);
        if (site == 0 || rated.profit > best.profit)
            best = rated;
    }
    return best;
}

/// Returns what the days after this one should bring with these upgrades.
double futureProfit(const View& view, const std::vector<Upgrade>& upgrades, int lastDay)
{
    constexpr int horizon = 28;
    // With a cooler, the ice of about half a pitcher is not lost each night.
    constexpr double coolerSaving = 60;
    const Scenario& scenario = view.atlas->scenario();
    const Service service = serviceWith(upgrades);
    std::map<bool, double> byWeekend;
    double profit = 0;
    for (int day = view.business.day() + 1; day <= std::min(lastDay, view.business.day() + horizon); ++day) {
        const DayAhead ahead = usualDay(scenario, day);
        if (!byWeekend.contains(ahead.isWeekend))
            byWeekend[ahead.isWeekend] = std::ranges::max(usualProfits(day, false, upgrades, view));
        profit += byWeekend[ahead.isWeekend] + (service.keepsCold ? coolerSaving : 0) -
                  static_cast<double>(wagesFor(upgrades));
    }
    return profit;
}

void setRecipe(const Recipe& recipe, Seat& seat)
{
    seat.act({Verb::Sugar, recipe.sugar});
    seat.act({Verb::Ice, recipe.ice});
}

/// Buys stock for this many cups, or as much of it as the cash covers.
void stockUpTo(int cups, Seat& seat)
{
    while (seat.view().business.cupsLeft() < cups) {
        const Result<void> bought = seat.act({Verb::Pitcher});
        if (!bought)
            return;
    }
}

/// Makes sure of one pitcher. If need be, it falls back on the plainest recipe, and then sells upgrades.
void getOnePitcher(Seat& seat)
{
    const auto hasStock = [&] { return seat.view().business.cupsLeft() > 0; };
    stockUpTo(1, seat);
    if (hasStock())
        return;
    setRecipe({.sugar = leastSugar, .ice = 0}, seat);
    stockUpTo(1, seat);
    for (const Upgrade upgrade : allUpgrades()) {
        if (hasStock())
            return;
        seat.act(actionOn(Verb::Sell, upgrade));
        stockUpTo(1, seat);
    }
}

} // namespace

void Plan::archive(JsonArchive& archive)
{
    archive.number("site", site, 0, mostSites - 1);
    archive.number("price", price, 0, highestPrice);
    archive.number("sugar", recipe.sugar, leastSugar, mostSugar);
    archive.number("ice", recipe.ice, 0, mostIce);
    archive.number("pitchers", pitchers, 0, 100);
    archive.number("signs", signs, 0, mostSigns);
    archive.list("upgrades", upgrades, upgradeSlots,
                 [](JsonArchive& item, Upgrade& upgrade) { item.choice("type", upgrade, upgradeNames()); });
}

std::vector<Cell> bestSigns(const Survey& survey, int count, const Service& service)
{
    std::vector<Cell> signs;
    while (std::ssize(signs) < count) {
        const auto tile = survey.bestSignTile(service.noticeSteps, signs);
        if (!tile)
            break;
        signs.push_back(*tile);
    }
    return signs;
}

void carryOut(const Plan& plan, Seat& seat)
{
    seat.act({Verb::ClearSigns});
    seat.act({Verb::Price, std::min(plan.price, highestPrice)});
    setRecipe(plan.recipe, seat);
    // Stock comes before a site: with none, the rent is wasted.
    seat.act({Verb::Site, 0});
    getOnePitcher(seat);
    seat.act({Verb::Site, static_cast<std::int64_t>(plan.site)});
    stockUpTo(essentialCups(plan), seat);

    const View view = seat.view();
    const bool isForWeekend =
        plan.signsFollowTheWeek && isWeekend(view.business.day(), view.atlas->scenario());
    const Survey& survey = view.atlas->survey(view.business.site(), isForWeekend);
    for (const Cell tile : bestSigns(survey, plan.signs, serviceWith(plan.upgrades)))
        seat.act({.verb = Verb::Sign, .slot = view.atlas->town().slotOf(tile)});
    for (const Upgrade upgrade : plan.upgrades)
        seat.act(actionOn(Verb::Upgrade, upgrade));
    stockUpTo(plan.pitchers * cupsPerPitcher, seat);
}

Plan planMorning(const View& view, int lastDay)
{
    const auto worthOf = [&](const std::vector<Upgrade>& upgrades) {
        const auto wage = static_cast<double>(wagesFor(upgrades));
        return bestToday(upgrades, view, lastDay).profit - wage + futureProfit(view, upgrades, lastDay);
    };
    std::vector<Upgrade> upgrades = view.business.upgrades();
    const Plan plain = planWith(upgrades, view, lastDay);
    Cents spare = view.business.cash() + view.business.books().costs() -
                  view.business.books().spentOn(Cost::Wages) - view.atlas->sites()[plain.site].rent -
                  plain.signs * signPrice -
                  std::max(0, essentialCups(plain) - view.business.cupsLeft()) * costOfCup(plain.recipe);
    while (upgrades.size() < upgradeSlots) {
        double bestWorth = worthOf(upgrades);
        std::vector<Upgrade> best = upgrades;
        for (const Upgrade upgrade : allUpgrades()) {
            if (std::ranges::count(upgrades, upgrade) > 0 || priceOf(upgrade) > spare)
                continue;
            std::vector<Upgrade> more = upgrades;
            more.push_back(upgrade);
            if (const double worth = worthOf(more) - static_cast<double>(priceOf(upgrade));
                worth > bestWorth) {
                bestWorth = worth;
                best = more;
            }
        }
        if (best == upgrades)
            break;
        upgrades = best;
        spare -= priceOf(best.back());
    }
    return planWith(upgrades, view, lastDay);
}

Plan planWith(const std::vector<Upgrade>& upgrades, const View& view, int lastDay)
{
    Plan plan = bestToday(upgrades, view, lastDay).plan;
    // Nothing keeps beyond the last day.
    if (view.business.day() == lastDay)
        plan.pitchers -= plan.pitchers / 4;
    return plan;
}

} // namespace gridcade::lemonade
