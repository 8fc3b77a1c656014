#include "core/lemonade/players/plan.h"

#include "core/lemonade/players/outlook.h"

namespace gridcade::lemonade {
namespace {

/// A cup too few loses a sale; a cup too many loses only its ice, since the rest keeps.
constexpr double stockMargin = 1.6;

/// The part of the stock that matters more than signs and upgrades do.
int essentialCups(const Plan& plan)
{
    return plan.pitchers * cupsPerPitcher * 2 / 3;
}

struct Prospect {
    Plan plan;
    double profit = -1e9;
};

struct Question {
    std::vector<Upgrade> upgrades;
    DayAhead ahead;
    std::array<double, kindCount> tradeToCome{};
};

/// The best signs and offer for one site.
Prospect prospectAt(std::size_t site, bool hasRival, const Question& question, const View& view)
{
    const Atlas& atlas = *view.atlas;
    const Business& business = view.business;
    const Service service = serviceWith(question.upgrades);
    const Cents means =
        business.cash() + business.books().spentOn(Cost::Rent) + business.books().spentOn(Cost::Signs);
    std::vector<Cell> signs = bestSigns(atlas.survey(site, question.ahead.isWeekend), mostSigns, service);
    Prospect best;
    for (int count = static_cast<int>(signs.size()); count >= 0; --count) {
        signs.resize(count);
        Outlook outlook = outlookFor(atlas, business, site, signs, service, question.ahead);
        outlook.hasRival = hasRival;
        outlook.tradeToCome = question.tradeToCome;
        const Offer offer = bestOffer(outlook, business);
        const Cents dues = atlas.sites()[site].rent + count * signPrice;
        const double affordable =
            static_cast<double>(means - dues) / static_cast<double>(costOfCup(offer.recipe)) +
            business.cupsLeft();
        const double profit =
            offer.margin * std::min(1.0, affordable / (offer.cups + 1)) - static_cast<double>(dues);
        const auto pitchers = static_cast<int>(offer.cups * stockMargin / cupsPerPitcher + 1);
        if (profit > best.profit && (dues == 0 || (dues <= means && affordable >= cupsPerPitcher)))
            best = {{site, offer.price, offer.recipe, pitchers, count, true, question.upgrades}, profit};
    }
    return best;
}

/// For each site, on a day that is too far off to have a forecast.
std::vector<double> usualProfits(int day, bool hasRival, const std::vector<Upgrade>& upgrades,
                                 const View& view)
{
    std::vector<double> profits(view.atlas->sites().size());
    for (std::size_t site = 0; site < profits.size(); ++site)
        profits[site] =
            prospectAt(site, hasRival, {upgrades, usualDay(view.atlas->scenario(), day)}, view).profit;
    return profits;
}

/// Also weighs what a rival, drawn by today's site, would cost tomorrow.
Prospect bestToday(const std::vector<Upgrade>& upgrades, const View& view, int lastDay)
{
    const Business& business = view.business;
    const int rivalAfter = view.atlas->scenario().rivalAfter;
    const Question question{upgrades, dayAhead(view), tradeToCome(view, lastDay)};
    const std::vector<double> alone = usualProfits(business.day() + 1, false, upgrades, view);
    const std::vector<double> shared = usualProfits(business.day() + 1, true, upgrades, view);
    Prospect best;
    for (std::size_t site = 0; site < alone.size(); ++site) {
        Prospect prospect =
            prospectAt(site, rivalAt(site, *view.atlas, business).has_value(), question, view);
        std::vector<double> tomorrow = alone;
        if (business.day() < lastDay && rivalAfter > 0 && business.daysRunningAt(site) + 2 >= rivalAfter)
            tomorrow[site] = shared[site];
        prospect.profit -= std::ranges::max(alone) - std::ranges::max(tomorrow);
        if (site == 0 || prospect.profit > best.profit)
            best = prospect;
    }
    return best;
}

/// What the days after this one should bring with these upgrades.
double profitToCome(const View& view, const std::vector<Upgrade>& upgrades, int lastDay)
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

/// Returns whether the cash reached.
bool stockUpTo(int cups, Seat& seat)
{
    while (seat.view().business.cupsLeft() < cups) {
        if (!seat.act({Verb::Pitcher}))
            return false;
    }
    return true;
}

/// If need be, it falls back on the plainest recipe, and then sells upgrades.
void getOnePitcher(Seat& seat)
{
    if (stockUpTo(1, seat))
        return;
    setRecipe({.sugar = leastSugar, .ice = 0}, seat);
    for (const Upgrade upgrade : allUpgrades()) {
        if (stockUpTo(1, seat))
            return;
        seat.act(actionOn(Verb::Sell, upgrade));
    }
    stockUpTo(1, seat);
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
        return bestToday(upgrades, view, lastDay).profit - wage + profitToCome(view, upgrades, lastDay);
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
