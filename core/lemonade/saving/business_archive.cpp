#include "core/lemonade/saving/business_archive.h"

#include "core/lemonade/business/upgrades.h"
#include "core/lemonade/saving/ranges.h"

#include <set>

namespace gridcade::lemonade {
namespace {

/// Version 1 knew only this many of the costs and of the losses.
constexpr std::size_t firstCosts = 5;
constexpr std::size_t firstLosses = 4;

void archiveLaterBooks(JsonArchive& archive, Books& books)
{
    archive.number("stocked", books.stocked, 0, INT32_MAX);
    archive.number("pouredAway", books.pouredAway, 0, mostCounted);
    archive.number("wasted", books.wasted, 0, mostMoney);
    archive.numbers("soldOf", books.soldOf, 0, mostCounted);
    archive.numbers("soldTo", books.soldTo, 0, mostCounted);
    archive.numbers("tooDearFor", books.tooDearFor, 0, mostCounted);
    archive.number("loved", books.loved, 0, mostCounted);
    archive.number("calls", books.calls, 0, mostCounted);
    archive.number("wonByCalls", books.wonByCalls, 0, mostCounted);
    archive.number("wonByWord", books.wonByWord, 0, mostCounted);
    archive.number("momentsMet", books.momentsMet, 0, mostCounted);
    archive.number("momentsAnswered", books.momentsAnswered, 0, mostCounted);
    archive.number("ordersFilled", books.ordersFilled, 0, mostCounted);
    archive.number("ordersMissed", books.ordersMissed, 0, mostCounted);
    archive.number("contestMarks", books.contestMarks, 0, mostCounted);
    archive.number("branchSold", books.branchSold, 0, mostCounted);
    archive.number("branchRevenue", books.branchRevenue, 0, mostMoney);
    archive.number("rivalSold", books.rivalSold, 0, mostCounted);
    archive.flag("outsoldRival", books.hasOutsoldRival);
    archive.flag("moved", books.hasMoved);
}

} // namespace

void archiveBooks(JsonArchive& archive, Books& books)
{
    const bool isFirstVersion = archive.version() == 1;
    archive.number("openingCash", books.openingCash, 0, mostMoney);
    for (std::size_t cost = 0; cost < (isFirstVersion ? firstCosts : costNames.size()); ++cost)
        archive.number(costNames[cost], books.spent[cost],
                       static_cast<Cost>(cost) == Cost::Upgrades ? -mostMoney : 0, mostMoney);
    archive.number("revenue", books.revenue, 0, mostMoney);
    archive.number("walkers", books.walkers, 0, mostCounted);
    archive.number("sold", books.sold, 0, mostCounted);
    for (std::size_t loss = 0; loss < (isFirstVersion ? firstLosses : lossNames.size()); ++loss)
        archive.number(lossNames[loss], books.lost[loss], 0, mostCounted);
    archive.number("lemonsSpoiled", books.lemonsSpoiled, 0, INT32_MAX);
    archive.number("iceMelted", books.iceMelted, 0, INT32_MAX / 2);
    archive.numbers("verdicts", books.verdicts, 0, mostCounted);
    if (!isFirstVersion)
        archiveLaterBooks(archive, books);
}

void archiveTally(JsonArchive& archive, Tally& tally)
{
    archive.number("cups", tally.cups, 0, mostCounted);
    archive.number("takings", tally.takings, 0, mostMoney);
    archive.number("mostCupsInADay", tally.mostCupsInADay, 0, mostCounted);
    archive.numbers("cupsOf", tally.cupsOf, 0, mostCounted);
    archive.numbers("cupsTo", tally.cupsTo, 0, mostCounted);
    archive.number("loved", tally.loved, 0, mostCounted);
    archive.number("wonByCalls", tally.wonByCalls, 0, mostCounted);
    archive.number("ordersFilled", tally.ordersFilled, 0, mostCounted);
    archive.number("contestMarks", tally.contestMarks, 0, mostCounted);
    archive.number("daysOutsoldRival", tally.daysOutsoldRival, 0, mostDays);
    archive.numbers("reputation", tally.reputation, 0, 1000);
    archive.number("regulars", tally.regulars, 0, mostRegulars);
}

void archiveRegular(JsonArchive& archive, Regular& regular)
{
    archive.choice("kind", regular.kind, kindNames);
    archive.number("looks", regular.looks, 0, UINT32_MAX);
    archive.number("fondness", regular.fondness, 0, mostFondness);
    archive.number("cups", regular.cups, 0, mostCounted);
    archive.flag("wasPleased", regular.wasPleased);
}

void archiveUpgrades(JsonArchive& archive, std::string_view key, std::vector<Upgrade>& upgrades)
{
    archive.list(key, upgrades, mostUpgrades,
                 [](JsonArchive& item, Upgrade& upgrade) { item.choice("type", upgrade, idsOf<Upgrade>()); });
    archive.require(std::set(upgrades.begin(), upgrades.end()).size() == upgrades.size(),
                    Text::tr("an upgrade is listed twice"));
}

void archiveOffer(JsonArchive& archive, Drink& drink)
{
    archive.number("price", drink.price, 0, highestPrice);
    archive.number("sugar", drink.recipe.sugar, leastSugar, mostSugar);
    archive.number("ice", drink.recipe.ice, 0, mostIce);
}

void archiveDrink(JsonArchive& archive, Drink& drink)
{
    archive.choice("drink", drink.product, idsOf<Product>());
    archiveOffer(archive, drink);
    archive.number("wanted", drink.wanted, 0, mostCupsStocked);
}

void archiveKit(JsonArchive& archive, Kit& kit)
{
    archive.choice("stand", kit.stand, idsOf<StandType>());
    archiveUpgrades(archive, "upgrades", kit.upgrades);
    archive.choices("drinks", kit.products, idsOf<Product>());
    archive.require(!kit.products.empty(), Text::tr("the seller knows no drink"));
    if (kit.products.empty())
        kit.products.push_back(Product::Lemonade);
    archive.list("menu", kit.menu, mostDrinks, archiveDrink);
    std::set<Product> onMenu;
    for (const Drink& drink : kit.menu)
        onMenu.insert(drink.product);
    archive.require(onMenu.size() == kit.menu.size(), Text::tr("a drink is on the menu twice"));
    archive.list("friends", kit.friends, idsOf<CastMember>().size(), [](JsonArchive& item, Friendship& each) {
        item.choice("who", each.who, idsOf<CastMember>());
        item.number("requestsMet", each.requestsMet, 0, requestsPerStory);
    });
    archive.flag("ownsRival", kit.ownsRival);
    archive.object("notebook", [&](JsonArchive& notebook) { kit.notebook.archive(notebook); });
}

void archiveOrder(JsonArchive& archive, Order& order)
{
    archive.number("day", order.day, 1, mostDays + 3);
    archive.number("hour", order.hour, 0, 24);
    archive.choice("who", order.who, kindNames);
    archive.choice("drink", order.product, idsOf<Product>());
    archive.number("cups", order.cups, 1, mostCupsOrdered);
    archive.number("price", order.price, 0, highestPrice);
}

} // namespace gridcade::lemonade
