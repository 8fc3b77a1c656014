// The keys of a saved business. Ranges are those within which the rules cannot overflow.
#include "core/lemonade/game.h"

#include <set>

namespace gridcade::lemonade {
namespace {

constexpr Cents mostMoney = Cents{1} << 48;
constexpr int mostCounted = 100'000'000;

void archiveBooks(JsonArchive& archive, Books& books)
{
    archive.number("openingCash", books.openingCash, 0, mostMoney);
    for (std::size_t cost = 0; cost < costNames.size(); ++cost)
        archive.number(costNames[cost], books.spent[cost],
                       static_cast<Cost>(cost) == Cost::Upgrades ? -mostMoney : 0, mostMoney);
    archive.number("revenue", books.revenue, 0, mostMoney);
    archive.number("walkers", books.walkers, 0, mostCounted);
    archive.number("sold", books.sold, 0, mostCounted);
    for (std::size_t loss = 0; loss < lossNames.size(); ++loss)
        archive.number(lossNames[loss], books.lost[loss], 0, mostCounted);
    archive.number("lemonsSpoiled", books.lemonsSpoiled, 0, INT32_MAX);
    archive.number("iceMelted", books.iceMelted, 0, INT32_MAX);
    archive.numbers("verdicts", books.verdicts, 0, mostCounted);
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
    archive.list(key, upgrades, upgradeSlots,
                 [](JsonArchive& item, Upgrade& upgrade) { item.choice("type", upgrade, upgradeNames()); });
    archive.require(std::set(upgrades.begin(), upgrades.end()).size() == upgrades.size(),
                    Text::tr("an upgrade is listed twice"));
}

} // namespace

void Reputation::archive(JsonArchive& archive)
{
    constexpr int mostHeard = 1'000'000;
    archive.number("value", m_value, 0, 1000);
    archive.number("heard", m_heard, 0, mostHeard);
    archive.number("total", m_total, 0, std::int64_t{m_heard} * 1000);
}

void Stock::archive(JsonArchive& archive)
{
    archive.numbers("fresh", m_fresh, 0, mostCounted);
    archive.numbers("packsBought", m_packsBought, 0, mostCounted);
    archive.numbers("olderLemons", m_olderLemons, 0, mostCounted);
    archive.number("pitcher", m_pitcher, 0, cupsPerPitcher);
    archive.number("sugarInPitcher", m_sugarInPitcher, 0, mostSugar);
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
    archive.cells("signs", m_signs, Rect::around({}, std::int64_t{2} * largestTownSide));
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

void Game::archive(JsonArchive& archive)
{
    const std::size_t sites = m_atlas->sites().size();
    archive.seed("seed", m_seed);
    archive.flag("endless", m_isEndless);
    archive.list("dawns", m_dawns, mostDays + 1, [&](JsonArchive& dawn, Business& business) {
        business.archive(dawn, sites);
        dawn.require(business.day() == &business - m_dawns.data() + 1, Text::tr("the days are out of order"));
    });
    archive.object("morning", [&](JsonArchive& morning) { m_morning.archive(morning, sites); });
    archive.require(m_morning.day() == std::ssize(m_dawns),
                    Text::tr("the morning does not follow the days before it"));
    if (archive.hasFailed() || !archive.has("today", m_day.has_value()))
        return;
    if (archive.isReading())
        open();
    archive.object("today", [&](JsonArchive& today) { day()->archive(today); });
}

} // namespace gridcade::lemonade
