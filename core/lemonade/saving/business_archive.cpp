#include "core/lemonade/saving/business_archive.h"

#include "core/lemonade/saving/ranges.h"

#include <set>

namespace gridcade::lemonade {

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

} // namespace gridcade::lemonade
