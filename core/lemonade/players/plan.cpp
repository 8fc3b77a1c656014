#include "core/lemonade/players/plan.h"

#include "core/lemonade/saving/business_archive.h"

namespace gridcade::lemonade {
namespace {

void setMenu(const std::vector<Drink>& menu, Seat& seat)
{
    // The menu is never empty, so the old drinks go only as the new ones come.
    const auto dropOthers = [&] {
        const std::vector<Drink> old = seat.business().menu();
        for (const Drink& drink : old) {
            if (std::ranges::count(menu, drink.product, &Drink::product) == 0)
                seat.act(actionOn(Verb::Drop, drink.product));
        }
    };
    for (const Drink& drink : menu) {
        dropOthers();
        if (!seat.business().drink(drink.product))
            seat.act(actionOn(Verb::Add, drink.product));
    }
    dropOthers();
    for (const Drink& drink : menu) {
        const Drink* now = seat.business().drink(drink.product);
        if (!now)
            continue;
        const Drink old = *now;
        // The first drink is named only where there are several, which keeps a simple game's actions simple.
        const auto set = [&](Verb verb, std::int64_t from, std::int64_t to) {
            if (from != to)
                seat.act(menu.size() == 1 ? Action{verb, to} : actionFor(drink.product, verb, to));
        };
        set(Verb::Price, old.price, std::min(drink.price, highestPrice));
        set(Verb::Sugar, old.recipe.sugar, drink.recipe.sugar);
        set(Verb::Ice, old.recipe.ice, drink.recipe.ice);
    }
}

/// Stocks this percentage of what the plan wants, or as much of that as the cash covers.
void stockUp(const Plan& plan, int percent, Seat& seat)
{
    for (const Drink& drink : plan.menu) {
        for (int pitchers = (drink.wanted * percent / 100 + cupsPerPitcher - 1) / cupsPerPitcher;
             pitchers > 0; --pitchers) {
            const Drink* now = seat.business().drink(drink.product);
            const int cups = std::min(pitchers * cupsPerPitcher, mostCupsStocked);
            if (!now || seat.act(actionFor(drink.product, Verb::Stock, cups)))
                break;
        }
    }
}

void wantNothing(Seat& seat)
{
    // Yesterday's wants may be more than the cash covers, and a refusal would leave them standing.
    seat.act({Verb::Repeat});
    const std::vector<Drink> menu = seat.business().menu();
    for (const Drink& drink : menu) {
        if (drink.wanted > 0)
            seat.act(actionFor(drink.product, Verb::Stock, 0));
    }
}

/// Makes sure of one pitcher. If need be, it sells upgrades, and falls back on the plainest recipe of any
/// drink.
void getOnePitcher(Seat& seat)
{
    const auto tryToStock = [&] {
        return seat.business().cupsLeft() > 0 || seat.act({Verb::Stock, cupsPerPitcher});
    };
    const auto tryPlainly = [&] {
        seat.act({Verb::Sugar, leastSugar});
        seat.act({Verb::Ice, 0});
        return tryToStock();
    };
    if (tryToStock() || tryPlainly())
        return;
    const Kit kit = seat.business().kit();
    for (const Upgrade upgrade : kit.upgrades) {
        seat.act(actionOn(Verb::Sell, upgrade));
        if (tryToStock())
            return;
    }
    for (const Product product : kit.products) {
        setMenu({usualDrink(product)}, seat);
        if (tryPlainly())
            return;
    }
}

void equip(const Plan& plan, Seat& seat)
{
    for (const Upgrade upgrade : plan.upgrades) {
        const Business& business = seat.business();
        if (business.has(upgrade))
            continue;
        const auto spare = std::ranges::find_if(business.upgrades(),
                                                [&](Upgrade old) { return !isAmong(old, plan.upgrades); });
        const bool isFull = business.upgrades().size() >= specOf(business.stand()).upgrades;
        if (isFull && spare != business.upgrades().end() &&
            business.cash() + business.resaleValue(*spare) >= priceOf(upgrade) + specOf(upgrade).wage)
            seat.act(actionOn(Verb::Sell, *spare));
        seat.act(actionOn(Verb::Upgrade, upgrade));
    }
}

} // namespace

void Plan::archive(JsonArchive& archive)
{
    archive.number("site", site, 0, mostSites - 1);
    archive.list("menu", menu, mostDrinks, archiveDrink);
    archive.number("signs", signs, 0, mostSigns);
    archive.choices("upgrades", upgrades, idsOf<Upgrade>());
    archive.choice("stand", stand, idsOf<StandType>());
    archive.list("branches", branches, mostBranches, [](JsonArchive& item, Branch& branch) {
        item.choice("keeper", branch.keeper, idsOf<CastMember>());
        item.number("site", branch.site, 0, mostSites - 1);
    });
    archive.flag("acceptsOrder", acceptsOrder);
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
    const View view = seat.view();
    for (const Branch& branch : view.business.branches())
        seat.act({.verb = Verb::Unpost, .who = branch.keeper});
    // Stock comes before a site: with none, the rent is wasted.
    seat.act({Verb::Site, 0});
    seat.act({Verb::ClearSigns});
    wantNothing(seat);
    constexpr Cents keptForStock = 1500;
    if (plan.stand > view.business.stand() &&
        seat.business().cash() - keptForStock >=
            specOf(plan.stand).price - specOf(view.business.stand()).price)
        seat.act(actionOn(Verb::Stand, plan.stand));
    setMenu(plan.menu, seat);
    getOnePitcher(seat);
    seat.act({Verb::Site, static_cast<std::int64_t>(plan.site)});
    if (!seat.business().signs().empty())
        seat.act({Verb::ClearSigns});
    // Two thirds of the stock matter more than signs and upgrades do.
    stockUp(plan, 66, seat);

    const bool isForWeekend = plan.signsFollowTheWeek && isWeekend(view.business.day(), view.scenario());
    const Survey& survey = view.atlas->survey(seat.business().site(), isForWeekend);
    for (const Cell tile : bestSigns(survey, plan.signs, serviceWith(plan.upgrades)))
        seat.act({.verb = Verb::Sign, .slot = view.atlas->town().slotOf(tile)});
    if (plan.buysRival)
        seat.act({Verb::BuyOut});
    for (const Branch& branch : plan.branches)
        seat.act(
            {.verb = Verb::Post, .number = static_cast<std::int64_t>(branch.site), .who = branch.keeper});
    equip(plan, seat);
    stockUp(plan, 100, seat);
    if (plan.acceptsOrder && view.days.size() > 1 && view.days[1].order)
        seat.act({Verb::Accept, view.days[1].day});
}

} // namespace gridcade::lemonade
