#include "core/lemonade/business/upgrades.h"

#include "core/base/catalogue.h"

namespace gridcade::lemonade {
namespace {

constexpr Cents dearestPurchase = 1'000'000;

UpgradeSpec readUpgradeSpec(const JsonValue& row)
{
    return {.id = row.required("id").text().toStdString(),
            .name = shownText(row.required("name")),
            .description = shownText(row.required("description")),
            .symbol = row.required("symbol").text(),
            .price = row.required("price").integer(0, dearestPurchase, 0),
            .wage = row["wage"].integer(0, dearestPurchase, 0),
            .service = readEffect(row.required("effect"))};
}

const Catalogue<UpgradeSpec>& upgradeCatalogue()
{
    static const Catalogue<UpgradeSpec> catalogue("upgrades", readUpgradeSpec);
    return catalogue;
}

StandSpec readStandSpec(const JsonValue& row)
{
    const auto count = [&](std::string_view key, std::size_t most) {
        return static_cast<std::size_t>(row.required(key).integer(0, static_cast<std::int64_t>(most), 0));
    };
    return {.id = row.required("id").text().toStdString(),
            .name = shownText(row.required("name")),
            .description = shownText(row.required("description")),
            .price = row.required("price").integer(0, dearestPurchase, 0),
            .drinks = count("drinks", mostDrinks),
            .upgrades = count("upgrades", mostUpgrades),
            .branches = count("branches", mostBranches),
            .voicePercent = row["voicePercent"].smallInteger(100, 300, 100)};
}

const Catalogue<StandSpec>& standCatalogue()
{
    static const Catalogue<StandSpec> catalogue("stands", readStandSpec);
    return catalogue;
}

} // namespace

template <>
std::span<const std::string_view> idsOf<Upgrade>()
{
    return upgradeCatalogue().ids();
}

template <>
std::span<const std::string_view> idsOf<StandType>()
{
    return standCatalogue().ids();
}

const UpgradeSpec& specOf(Upgrade upgrade)
{
    return upgradeCatalogue().rows()[rowOf(upgrade)];
}

const StandSpec& specOf(StandType stand)
{
    return standCatalogue().rows()[rowOf(stand)];
}

Service readEffect(const JsonValue& effect)
{
    // Each range starts or ends at a plain stand's figure, since an upgrade never makes anything worse.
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
        .voicePercent = effect["voicePercent"].smallInteger(100, 300, 100),
        .paysPercent = effect["paysPercent"].smallInteger(100, 200, 100),
        .talkPercent = effect["talkPercent"].smallInteger(100, 300, 100),
        .quality = effect["quality"].smallInteger(0, 300, 0),
        .keepsCold = effect["keepsCold"].flag(false),
        .hasHelper = effect["hasHelper"].flag(false),
        .scaresGulls = effect["scaresGulls"].flag(false),
        .hasLights = effect["hasLights"].flag(false)};
    if (!effect.extras().empty())
        effect.refuse(Text::tr("this effect has a key that means nothing"));
    return service;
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
        best.voicePercent = std::max(best.voicePercent, alone.voicePercent);
        best.paysPercent = std::max(best.paysPercent, alone.paysPercent);
        best.talkPercent = std::max(best.talkPercent, alone.talkPercent);
        best.quality = std::max(best.quality, alone.quality);
        best.scaresGulls = best.scaresGulls || alone.scaresGulls;
        best.hasLights = best.hasLights || alone.hasLights;
        best.keepsCold = best.keepsCold || alone.keepsCold;
        best.hasHelper = best.hasHelper || alone.hasHelper;
    }
    return best;
}

Service serviceAt(StandType stand, const std::vector<Upgrade>& upgrades)
{
    Service service = serviceWith(upgrades);
    service.voicePercent += specOf(stand).voicePercent - 100;
    return service;
}

} // namespace gridcade::lemonade
