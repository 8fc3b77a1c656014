#include "core/lemonade/business/business.h"

#include "core/lemonade/people/cast.h"
#include "core/lemonade/saving/business_archive.h"
#include "core/lemonade/saving/ranges.h"
#include "core/lemonade/town/survey.h"

namespace gridcade::lemonade {
namespace {

/// Returns a pointer to the first item whose `field` has this value, or null.
template <typename List, typename Value, typename Field>
auto* findBy(List& list, const Value& value, Field field)
{
    const auto found = std::ranges::find(list, value, field);
    return found == list.end() ? nullptr : &*found;
}

/// A stand or a rival cannot be given back, so buying one must leave enough to open with.
Result<void> adoptUnlessRuinous(Business& business, const Business& changed)
{
    if (changed.isBankrupt())
        return fail(Text::tr("That would leave you too little for a pitcher."));
    business = changed;
    return {};
}

} // namespace

Business::Business(Cents startCash, Kit kit) : m_kit(std::move(kit)), m_books{.openingCash = startCash}
{
    if (m_kit.menu.empty())
        m_kit.menu.push_back(usualDrink(m_kit.products.front()));
    // Those who are hired by the day are paid on the first morning as on any other.
    for (const Upgrade upgrade : std::exchange(m_kit.upgrades, {})) {
        if (pay(Cost::Wages, specOf(upgrade).wage))
            m_kit.upgrades.push_back(upgrade);
    }
}

Tally Business::tally() const
{
    Tally tally = m_tally;
    tally.cups += m_books.sold;
    tally.takings += m_books.revenue;
    tally.mostCupsInADay = std::max(tally.mostCupsInADay, m_books.sold);
    for (std::size_t product = 0; product < mostProducts; ++product)
        tally.cupsOf[product] += m_books.soldOf[product];
    for (std::size_t kind = 0; kind < kindCount; ++kind) {
        tally.cupsTo[kind] += m_books.soldTo[kind];
        tally.reputation[kind] = std::max(tally.reputation[kind], m_reputations[kind].value());
    }
    tally.loved += m_books.loved;
    tally.wonByCalls += m_books.wonByCalls;
    tally.ordersFilled += m_books.ordersFilled;
    tally.contestMarks = std::max(tally.contestMarks, m_books.contestMarks);
    tally.daysOutsoldRival += m_books.hasOutsoldRival ? 1 : 0;
    tally.regulars = std::max(tally.regulars, static_cast<int>(m_regulars.size()));
    return tally;
}

Result<void> Business::pay(Cost cost, Cents amount)
{
    if (amount > cash())
        return fail(Text::tr("You do not have enough money for that."));
    m_books.spent[rowOf(cost)] += amount;
    return {};
}

const Drink* Business::drink(Product product) const
{
    return findBy(m_kit.menu, product, &Drink::product);
}

void Business::setDrink(const Drink& changed)
{
    const int mostCubes = specOf(changed.product).isWarm ? 0 : mostIce;
    *findBy(m_kit.menu, changed.product,
            &Drink::product) = {changed.product,
                                std::clamp<Cents>(changed.price, 0, highestPrice),
                                {std::clamp(changed.recipe.sugar, leastSugar, mostSugar),
                                 std::clamp(changed.recipe.ice, 0, mostCubes)},
                                changed.wanted};
}

Result<void> Business::addDrink(Product product)
{
    if (!isAmong(product, m_kit.products))
        return fail(Text::tr("You do not know how to make that yet."));
    if (drink(product))
        return fail(Text::tr("That is on the menu already."));
    const std::size_t room = specOf(stand()).drinks;
    if (room == 1)
        m_kit.menu.clear();
    if (menu().size() >= room)
        return fail(Text::tr("The menu is full. Take a drink off it first."));
    m_kit.menu.push_back(usualDrink(product));
    return {};
}

Result<void> Business::dropDrink(Product product)
{
    if (menu().size() == 1)
        return fail(Text::tr("The menu needs at least one drink."));
    std::erase_if(m_kit.menu, [&](const Drink& line) { return line.product == product; });
    return {};
}

int Business::cupsLeft(Product product) const
{
    const Drink* line = drink(product);
    return line ? m_stock.cupsLeft(*line) : 0;
}

int Business::cupsLeft() const
{
    int cups = 0;
    for (const Drink& line : menu())
        cups += m_stock.cupsLeft(line);
    return std::min(cups, m_stock.amountOf(Supply::Cups));
}

Result<void> Business::buyPack(Supply supply, Cents price)
{
    return pay(Cost::Stock, price).map([&] { m_stock.addPack(supply); });
}

void Business::returnPack(Supply supply)
{
    if (m_stock.canReturnPack(supply)) {
        m_stock.returnPack(supply);
        refund(Cost::Stock, specOf(supply).price);
    }
}

void Business::returnPacks()
{
    for (const Supply supply : every<Supply>()) {
        while (m_stock.canReturnPack(supply))
            returnPack(supply);
    }
}

Result<void> Business::buyWhatIsWanted()
{
    const std::vector<int> packs = m_stock.packsLacking(menu());
    Cents price = 0;
    for (const Supply supply : every<Supply>())
        price += packs[rowOf(supply)] * specOf(supply).price;
    return pay(Cost::Stock, price).map([&] {
        for (const Supply supply : every<Supply>()) {
            for (int pack = 0; pack < packs[rowOf(supply)]; ++pack)
                m_stock.addPack(supply);
        }
    });
}

Result<void> Business::stockUp(Product product, int cups)
{
    Business stocked = *this;
    findBy(stocked.m_kit.menu, product, &Drink::product)->wanted = cups;
    stocked.returnPacks();
    return stocked.buyWhatIsWanted().map([&] { *this = stocked; });
}

Result<void> Business::buyForPitcher(Product product)
{
    Business stocked = *this;
    for (Drink& line : stocked.m_kit.menu) {
        // The other drinks keep what they have, and do not get what has yet to be bought for them.
        const int cups = m_stock.cupsLeft(line);
        const int wanted = line.product == product ? (cups / cupsPerPitcher + 1) * cupsPerPitcher
                                                   : std::min(cups, line.wanted);
        line.wanted = std::min(wanted, mostCupsStocked);
    }
    return stocked.buyWhatIsWanted().map([&] {
        findBy(m_kit.menu, product, &Drink::product)->wanted = stocked.drink(product)->wanted;
        m_stock = stocked.m_stock;
        m_books = stocked.m_books;
    });
}

void Business::restock()
{
    returnPacks();
    while (!buyWhatIsWanted()) {
        int& most = std::ranges::max_element(m_kit.menu, {}, &Drink::wanted)->wanted;
        most = std::max(0, most - cupsPerPitcher);
    }
}

Result<void> Business::rentSite(std::size_t site, Cents rent)
{
    if (site == m_site)
        return {};
    Business moved = *this;
    moved.refund(Cost::Rent, m_books.spentOn(Cost::Rent));
    moved.refund(Cost::Signs, m_books.spentOn(Cost::Signs));
    if (auto paid = moved.moveTo(site, rent); !paid)
        return paid;
    std::erase_if(moved.m_storedSigns, [&](const StoredSign& sign) { return sign.site == site; });
    for (const StoredSign& sign : m_storedSigns) {
        if (sign.site == site)
            std::ignore = moved.placeSign(sign.tile);
    }
    *this = moved;
    return {};
}

Result<void> Business::moveTo(std::size_t site, Cents rent)
{
    if (findBy(m_branches, site, &Branch::site))
        return fail(Text::tr("Your staff have that site."));
    return pay(Cost::Rent, rent).map([&] {
        if (!m_signs.empty())
            std::erase_if(m_storedSigns, [&](const StoredSign& sign) { return sign.site == m_site; });
        for (const Cell tile : std::exchange(m_signs, {}))
            m_storedSigns.push_back({m_site, tile});
        m_site = site;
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

Result<void> Business::buyStand(StandType stand)
{
    if (stand <= m_kit.stand)
        return fail(Text::tr("Your stand is at least as large as that."));
    Business grown = *this;
    grown.m_kit.stand = stand;
    return grown.pay(Cost::Upgrades, specOf(stand).price - specOf(m_kit.stand).price).and_then([&] {
        return adoptUnlessRuinous(*this, grown);
    });
}

Result<void> Business::buyUpgrade(Upgrade upgrade)
{
    if (has(upgrade))
        return fail(Text::tr("You have that already."));
    if (upgrades().size() >= specOf(stand()).upgrades)
        return fail(Text::tr("The stand has no room for more. Sell something first."));
    const Cents wage = specOf(upgrade).wage;
    return pay(Cost::Upgrades, priceOf(upgrade) + wage).map([&] {
        refund(Cost::Upgrades, wage);
        m_books.spent[rowOf(Cost::Wages)] += wage;
        m_kit.upgrades.push_back(upgrade);
        m_upgradesBoughtToday.push_back(upgrade);
    });
}

Cents Business::resaleValue(Upgrade upgrade) const
{
    if (isAmong(upgrade, m_upgradesBoughtToday))
        return priceOf(upgrade);
    return specOf(upgrade).wage > 0 ? 0 : priceOf(upgrade) / 2;
}

void Business::sellUpgrade(Upgrade upgrade)
{
    if (!has(upgrade))
        return;
    std::erase(m_kit.upgrades, upgrade);
    refund(Cost::Upgrades, resaleValue(upgrade));
    refund(Cost::Wages, specOf(upgrade).wage);
    std::erase(m_upgradesBoughtToday, upgrade);
}

const Friendship* Business::friendship(CastMember who) const
{
    return findBy(m_kit.friends, who, &Friendship::who);
}

void Business::meet(CastMember who)
{
    if (!friendship(who))
        m_kit.friends.push_back({who});
}

void Business::meetRequest(CastMember who)
{
    meet(who);
    Friendship& friendship = *findBy(m_kit.friends, who, &Friendship::who);
    friendship.requestsMet = std::min(friendship.requestsMet + 1, requestsPerStory);
    const Reward& reward = specOf(who).reward;
    if (friendship.isComplete() && reward.kind == Reward::Kind::Recipe &&
        !isAmong(reward.product, m_kit.products))
        m_kit.products.push_back(reward.product);
}

Result<void> Business::buyRival(Cents price)
{
    Business grown = *this;
    grown.m_kit.ownsRival = true;
    return grown.pay(Cost::Upgrades, price).and_then([&] { return adoptUnlessRuinous(*this, grown); });
}

Result<void> Business::openBranch(CastMember keeper, std::size_t site, Cents rent)
{
    if (!isAmong(keeper, staffOf(m_kit)))
        return fail(Text::tr("%1 does not work for you.").arg(specOf(keeper).name));
    Business grown = *this;
    grown.closeBranch(keeper);
    if (site == m_site || findBy(grown.m_branches, site, &Branch::site))
        return fail(Text::tr("You have a stand at that site already."));
    if (grown.m_branches.size() >= specOf(stand()).branches)
        return fail(Text::tr("It takes a larger stand to supply another."));
    const Cents price = rent + specOf(keeper).reward.wage;
    return grown.pay(Cost::Branches, price).map([&] {
        grown.m_branches.push_back({keeper, site, price});
        *this = grown;
    });
}

void Business::closeBranch(CastMember keeper)
{
    if (const Branch* branch = findBy(m_branches, keeper, &Branch::keeper))
        refund(Cost::Branches, std::min(branch->paid, m_books.spentOn(Cost::Branches)));
    std::erase_if(m_branches, [&](const Branch& branch) { return branch.keeper == keeper; });
}

const Order* Business::orderOn(int day) const
{
    return findBy(m_orders, day, &Order::day);
}

void Business::accept(const Order& order)
{
    decline(order.day);
    m_orders.push_back(order);
}

void Business::decline(int day)
{
    std::erase_if(m_orders, [&](const Order& order) { return order.day == day; });
}

bool Business::isBankrupt() const
{
    // Try the most that the player could do: take back this morning's spending, sell the upgrades and make
    // any one drink by the plainest recipe.
    Business plain = *this;
    plain.refund(Cost::Rent, m_books.spentOn(Cost::Rent));
    plain.refund(Cost::Signs, m_books.spentOn(Cost::Signs));
    plain.refund(Cost::Branches, m_books.spentOn(Cost::Branches));
    for (const Upgrade upgrade : upgrades())
        plain.sellUpgrade(upgrade);
    return std::ranges::none_of(m_kit.products, [&](Product product) {
        plain.m_kit.menu = {{.product = product, .recipe = {.sugar = leastSugar, .ice = 0}}};
        return plain.cupsLeft() > 0 || plain.stockUp(product, cupsPerPitcher).has_value();
    });
}

void Business::openDay()
{
    m_books.stocked = cupsLeft();
    for (Drink& line : m_kit.menu) {
        // Someone who bought pack by pack can repeat that tomorrow as well.
        if (line.wanted == 0)
            line.wanted = std::min(m_stock.cupsLeft(line) / cupsPerPitcher * cupsPerPitcher, mostCupsStocked);
    }
}

void Business::closeDay()
{
    // A star that was earned during the day stays, whatever the night takes away.
    const Tally highest = tally();
    m_tally.reputation = highest.reputation;
    m_tally.regulars = highest.regulars;

    const Stock::Waste waste = m_stock.passNight(service().keepsCold);
    m_books.iceMelted += waste.ice;
    m_books.lemonsSpoiled = waste.lemons;
    m_books.pouredAway = waste.cupsPouredAway;
    m_books.wasted += waste.value;
    for (Reputation& standing : m_reputations)
        standing.settle();
    if (const Order* order = orderOn(m_day); order && m_books.ordersFilled == 0) {
        m_books.ordersMissed = 1;
        reputation(order->who).shift(-missedOrderSlight);
    }
    std::erase_if(m_regulars, [](const Regular& regular) { return regular.fondness == 0; });
    m_daysRunning = daysRunningAt(m_site) + 1;
    m_lastSite = m_site;
    m_upgradesBoughtToday.clear();
}

void Business::startNextDay(const std::vector<Cents>& rents)
{
    m_tally = tally();
    decline(m_day);
    ++m_day;
    m_yesterday = m_books;
    m_books = {.openingCash = cash()};
    for (const Upgrade upgrade : std::exchange(m_kit.upgrades, {})) {
        if (pay(Cost::Wages, specOf(upgrade).wage))
            m_kit.upgrades.push_back(upgrade);
    }
    const std::vector<Branch> branches = std::exchange(m_branches, {});
    if (pay(Cost::Rent, rents[m_site])) {
        for (const Cell sign : std::exchange(m_signs, {}))
            std::ignore = placeSign(sign);
    } else {
        std::ignore = moveTo(0, 0);
    }
    for (const Branch& branch : branches)
        std::ignore = openBranch(branch.keeper, branch.site, rents[branch.site]);
}

void Business::archive(JsonArchive& archive, std::size_t sites)
{
    archive.number("day", m_day, 1, mostDays + 1);
    if (archive.version() == 1)
        archiveOffer(archive, m_kit.menu.front());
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
    if (archive.version() == 1)
        archiveUpgrades(archive, "upgrades", m_kit.upgrades);
    archiveUpgrades(archive, "upgradesBoughtToday", m_upgradesBoughtToday);
    archive.list("regulars", m_regulars, mostRegulars, archiveRegular);
    if (archive.version() >= 2)
        archiveVersion2(archive, sites);
}

void Business::archiveVersion2(JsonArchive& archive, std::size_t sites)
{
    const auto lastSite = static_cast<std::int64_t>(sites) - 1;
    archive.object("kit", [&](JsonArchive& kit) { archiveKit(kit, m_kit); });
    archive.require(!m_kit.menu.empty(), Text::tr("the menu is empty"));
    if (m_kit.menu.empty())
        m_kit.menu.emplace_back();
    archive.object("yesterday", [&](JsonArchive& books) { archiveBooks(books, m_yesterday); });
    archive.object("tally", [&](JsonArchive& tally) { archiveTally(tally, m_tally); });
    archive.list("storedSigns", m_storedSigns, mostSigns * mostSites,
                 [&](JsonArchive& item, StoredSign& sign) {
                     item.number("site", sign.site, 0, lastSite);
                     item.cell("at", sign.tile, anyTile);
                 });
    archive.list("branches", m_branches, mostBranches, [&](JsonArchive& item, Branch& branch) {
        item.choice("keeper", branch.keeper, idsOf<CastMember>());
        item.number("site", branch.site, 0, lastSite);
        item.number("paid", branch.paid, 0, mostMoney);
    });
    archive.list("orders", m_orders, mostDays, archiveOrder);
}

} // namespace gridcade::lemonade
