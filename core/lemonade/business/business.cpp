#include "core/lemonade/business/business.h"

#include "core/lemonade/saving/business_archive.h"
#include "core/lemonade/saving/ranges.h"
#include "core/lemonade/town/survey.h"

namespace gridcade::lemonade {

void Business::setRecipe(const Recipe& recipe)
{
    m_recipe = {std::clamp(recipe.sugar, leastSugar, mostSugar), std::clamp(recipe.ice, 0, mostIce)};
}

Result<void> Business::pay(Cost cost, Cents amount)
{
    if (amount > cash())
        return fail(Text::tr("You do not have enough money for that."));
    m_books.spent[static_cast<std::size_t>(cost)] += amount;
    return {};
}

Result<void> Business::buyPack(Supply supply, Cents price)
{
    return pay(Cost::Stock, price).map([&] { m_stock.addPack(supply); });
}

void Business::returnPack(Supply supply)
{
    if (m_stock.canReturnPack(supply)) {
        m_stock.returnPack(supply);
        refund(Cost::Stock, packOf(supply).price);
    }
}

Result<void> Business::buyForPitcher()
{
    const int wanted = (cupsLeft() / cupsPerPitcher + 1) * cupsPerPitcher;
    Stock fuller = m_stock;
    Cents price = 0;
    for (const Supply supply : allSupplies) {
        while (fuller.cupsFrom(supply, m_recipe) < wanted) {
            fuller.addPack(supply);
            price += packOf(supply).price;
        }
    }
    return pay(Cost::Stock, price).map([&] { m_stock = fuller; });
}

bool Business::canAffordPitcher() const
{
    Business trial = *this;
    return trial.buyForPitcher().has_value();
}

Result<void> Business::rentSite(std::size_t site, Cents rent)
{
    if (site == m_site)
        return {};
    Business moved = *this;
    moved.refund(Cost::Rent, m_books.spentOn(Cost::Rent));
    moved.refund(Cost::Signs, m_books.spentOn(Cost::Signs));
    return moved.moveTo(site, rent).map([&] { *this = moved; });
}

Result<void> Business::moveTo(std::size_t site, Cents rent)
{
    return pay(Cost::Rent, rent).map([&] {
        m_site = site;
        m_signs.clear();
    });
}

Result<void> Business::placeSign(Cell tile)
{
    if (m_signs.size() == mostSigns)
        return fail(Text::tr("All %1 signs are out. Take one up first.").arg(mostSigns));
    return pay(Cost::Signs, signPrice).map([&] { m_signs.push_back(tile); });
}

void Business::removeSign(Cell tile)
{
    refund(Cost::Signs, signPrice * static_cast<Cents>(std::erase(m_signs, tile)));
}

Result<void> Business::buyUpgrade(Upgrade upgrade)
{
    if (has(upgrade))
        return fail(Text::tr("You have that already."));
    if (m_upgrades.size() == upgradeSlots)
        return fail(Text::tr("The stand has room for three upgrades. Sell one first."));
    const Cents wage = specOf(upgrade).wage;
    return pay(Cost::Upgrades, priceOf(upgrade) + wage).map([&] {
        refund(Cost::Upgrades, wage);
        m_books.spent[static_cast<std::size_t>(Cost::Wages)] += wage;
        m_upgrades.push_back(upgrade);
        m_upgradesBoughtToday.push_back(upgrade);
    });
}

Cents Business::resaleValue(Upgrade upgrade) const
{
    if (std::ranges::count(m_upgradesBoughtToday, upgrade) > 0)
        return priceOf(upgrade);
    return specOf(upgrade).wage > 0 ? 0 : priceOf(upgrade) / 2;
}

void Business::sellUpgrade(Upgrade upgrade)
{
    if (!has(upgrade))
        return;
    std::erase(m_upgrades, upgrade);
    refund(Cost::Upgrades, resaleValue(upgrade));
    refund(Cost::Wages, specOf(upgrade).wage);
    std::erase(m_upgradesBoughtToday, upgrade);
}

bool Business::isBankrupt() const
{
    // Try the most that the player could do: take back this morning's spending, sell the upgrades and use the
    // plainest recipe.
    Business plain = *this;
    plain.setRecipe({.sugar = leastSugar, .ice = 0});
    plain.refund(Cost::Rent, m_books.spentOn(Cost::Rent));
    plain.refund(Cost::Signs, m_books.spentOn(Cost::Signs));
    for (const Upgrade upgrade : m_upgrades)
        plain.sellUpgrade(upgrade);
    if (plain.cupsLeft() > 0 || plain.canAffordPitcher())
        return false;
    for (const Supply supply : allSupplies) {
        while (plain.m_stock.canReturnPack(supply))
            plain.returnPack(supply);
    }
    return !plain.canAffordPitcher();
}

void Business::closeDay()
{
    const Stock::Waste waste = m_stock.passNight(service().keepsCold);
    m_books.iceMelted = waste.ice;
    m_books.lemonsSpoiled = waste.lemons;
    for (Reputation& standing : m_reputations)
        standing.settle();
    std::erase_if(m_regulars, [](const Regular& regular) { return regular.fondness == 0; });
    m_daysRunning = daysRunningAt(m_site) + 1;
    m_lastSite = m_site;
    m_upgradesBoughtToday.clear();
}

void Business::startNextDay(Cents rent)
{
    ++m_day;
    m_books = {.openingCash = cash()};
    const std::vector<Upgrade> upgrades = std::exchange(m_upgrades, {});
    for (const Upgrade upgrade : upgrades) {
        const Result<void> wagePaid = pay(Cost::Wages, specOf(upgrade).wage);
        if (wagePaid)
            m_upgrades.push_back(upgrade);
    }
    const std::vector<Cell> signs = std::exchange(m_signs, {});
    const Result<void> rentPaid = pay(Cost::Rent, rent);
    if (!rentPaid) {
        m_site = 0;
        return;
    }
    for (const Cell sign : signs)
        placeSign(sign);
}

void Business::archive(JsonArchive& archive, std::size_t sites)
{
    archive.number("day", m_day, 1, mostDays + 1);
    archive.number("price", m_price, 0, highestPrice);
    archive.number("sugar", m_recipe.sugar, leastSugar, mostSugar);
    archive.number("ice", m_recipe.ice, 0, mostIce);
    archive.number("site", m_site, 0, static_cast<std::int64_t>(sites) - 1);
    archive.number("lastSite", m_lastSite, 0, static_cast<std::int64_t>(sites) - 1);
    archive.number("daysRunning", m_daysRunning, 0, mostDays);
    archive.cells("signs", m_signs, anyTile);
    archive.require(m_signs.size() <= mostSigns, Text::tr("there are too many signs"));
    archive.object("books", [&](JsonArchive& books) { archiveBooks(books, m_books); });
    archive.require(cash() >= 0, Text::tr("the books leave less than no cash"));
    archive.object("stock", [&](JsonArchive& stock) { m_stock.archive(stock); });
    archive.object("reputation", [&](JsonArchive& kinds) {
        for (std::size_t kind = 0; kind < kindCount; ++kind)
            kinds.object(kindNames[kind], [&](JsonArchive& one) { m_reputations[kind].archive(one); });
    });
    archiveUpgrades(archive, "upgrades", m_upgrades);
    archiveUpgrades(archive, "upgradesBoughtToday", m_upgradesBoughtToday);
    archive.list("regulars", m_regulars, mostRegulars, archiveRegular);
}

} // namespace gridcade::lemonade
