#include "core/lemonade/business/upgrades.h"

#include "core/base/catalogue.h"

namespace gridcade::lemonade {
namespace {

/// Each range starts or ends at a plain stand's figure, since an upgrade never makes anything worse.
Service readEffect(const JsonValue& effect)
{
    const Service plain;
    const Service service{
        .servingTicks = effect["servingTicks"].smallInteger(1, plain.servingTicks, plain.servingTicks),
        .mixingTicks = effect["mixingTicks"].smallInteger(1, plain.mixingTicks, plain.mixingTicks),
        .noticeSteps =
            effect["noticeSteps"].smallInteger(plain.noticeSteps, 16 * spotsPerTile, plain.noticeSteps),
        .patiencePercent =
            effect["patiencePercent"].smallInteger(plain.patiencePercent, 500, plain.patiencePercent),
        .luresPercent = effect["luresPercent"].smallInteger(0, 100, 0),
        .sheltersPercent = effect["sheltersPercent"].smallInteger(0, 100, 0),
        .keepsCold = effect["keepsCold"].flag(false),
        .hasHelper = effect["hasHelper"].flag(false)};
    if (!effect.extras().empty())
        effect.refuse(Text::tr("this effect has a key that means nothing"));
    return service;
}

UpgradeSpec readUpgradeSpec(const JsonValue& row)
{
    return {.id = row.required("id").text().toStdString(),
            .name = shownText(row.required("name")),
            .description = shownText(row.required("description")),
            .symbol = row.required("symbol").text(),
            .price = row.required("price").integer(0, mostCents, 0),
            .wage = row["wage"].integer(0, mostCents, 0),
            .service = readEffect(row.required("effect"))};
}

const Catalogue<UpgradeSpec>& upgradeCatalogue()
{
    static const Catalogue<UpgradeSpec> catalogue("upgrades", readUpgradeSpec);
    return catalogue;
}

} // namespace

const UpgradeSpec& specOf(Upgrade upgrade)
{
    return upgradeCatalogue().rows()[static_cast<std::size_t>(upgrade)];
}

std::span<const Upgrade> allUpgrades()
{
    static const std::vector<Upgrade> all = [] {
        std::vector<Upgrade> upgrades(upgradeNames().size());
        for (std::size_t row = 0; row < upgrades.size(); ++row)
            upgrades[row] = static_cast<Upgrade>(row);
        return upgrades;
    }();
    return all;
}

std::span<const std::string_view> upgradeNames()
{
    return upgradeCatalogue().ids();
}

Cents wagesFor(const std::vector<Upgrade>& upgrades)
{
    Cents wages = 0;
    for (const Upgrade upgrade : upgrades)
        wages += specOf(upgrade).wage;
    return wages;
}

Service serviceWith(const std::vector<Upgrade>& upgrades)
{
    Service best;
    for (const Upgrade upgrade : upgrades) {
        const Service& alone = specOf(upgrade).service;
        best.servingTicks = std::min(best.servingTicks, alone.servingTicks);
        best.mixingTicks = std::min(best.mixingTicks, alone.mixingTicks);
        best.noticeSteps = std::max(best.noticeSteps, alone.noticeSteps);
        best.patiencePercent = std::max(best.patiencePercent, alone.patiencePercent);
        best.luresPercent = std::max(best.luresPercent, alone.luresPercent);
        best.sheltersPercent = std::max(best.sheltersPercent, alone.sheltersPercent);
        best.keepsCold = best.keepsCold || alone.keepsCold;
        best.hasHelper = best.hasHelper || alone.hasHelper;
    }
    return best;
}

} // namespace gridcade::lemonade
