#pragma once

#include "core/lemonade/day/motion.h"
#include "core/lemonade/town/scenario.h"

namespace gridcade::lemonade {

/// The number of a row in resources/catalogues/upgrades.json. Every row is a valid Upgrade. The rules look
/// only at a row's figures; these names are for advice to the player and for tests.
enum class Upgrade : std::uint8_t { Juicer, Till, Cooler, Awning, Radio, Helper };
constexpr std::size_t upgradeSlots = 3;

/// How a stand works, with its upgrades.
struct Service {
    int servingTicks = 3 * ticksPerSecond / 2;
    int mixingTicks = 5 * ticksPerSecond;
    /// How many steps away a passer-by notices the stand.
    int noticeSteps = 4 * spotsPerTile;
    int patiencePercent = 100;
    /// The percentage of passers-by who stop although they are not thirsty, and how many more do in the rain.
    int luresPercent = 0;
    int sheltersPercent = 0;
    /// Ice and lemons keep, and a cup needs one cube less.
    bool keepsCold = false;
    /// Serving goes on while the player calls out, and mixing while they serve.
    bool hasHelper = false;
    /// Every cup is liked. This is for the 1979 rules, which have no recipe.
    bool pleasesAll = false;

    bool operator==(const Service&) const = default;
};

/// One row of the catalogue.
struct UpgradeSpec {
    /// Saved games and actions call the upgrade by this name. It is also its tag in the stand's drawing.
    std::string id;
    QString name;
    QString description;
    /// The name of a drawing in resources/art/town/symbols.
    QString symbol;
    Cents price = 0;
    /// An upgrade with a daily wage is hired. It leaves when it cannot be paid, and has no resale value.
    Cents wage = 0;
    /// How a stand works that has only this upgrade. The keys of the row's "effect" are Service's fields.
    Service service;
};

const UpgradeSpec& specOf(Upgrade upgrade);
std::span<const Upgrade> allUpgrades();
/// Returns the id of every upgrade, in Upgrade's order.
std::span<const std::string_view> upgradeNames();

inline Cents priceOf(Upgrade upgrade)
{
    return specOf(upgrade).price;
}

/// Returns what these upgrades cost each day.
Cents wagesFor(const std::vector<Upgrade>& upgrades);
/// Where two upgrades improve the same thing, the better one counts.
Service serviceWith(const std::vector<Upgrade>& upgrades);

} // namespace gridcade::lemonade
