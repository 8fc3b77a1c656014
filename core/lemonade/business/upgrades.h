#pragma once

#include "core/base/json_reader.h"
#include "core/lemonade/day/motion.h"
#include "core/lemonade/rows.h"

// The stand itself, its equipment, and how well the two work together.
namespace gridcade::lemonade {

/// No stand has more room than this.
constexpr std::size_t mostUpgrades = 6;
constexpr std::size_t mostDrinks = 4;
constexpr std::size_t mostBranches = 2;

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
    /// These three scale how fast the voice comes back, what people pay, and how many a pleased customer
    /// wins over.
    int voicePercent = 100;
    int paysPercent = 100;
    int talkPercent = 100;
    /// Every cup satisfies this many thousandths more.
    int quality = 0;
    /// Ice and fruit keep, and a cup needs one cube less.
    bool keepsCold = false;
    /// A second pair of hands does whichever of serving and mixing the seller is not doing.
    bool hasHelper = false;
    bool scaresGulls = false;
    bool hasLights = false;
    /// Every cup is liked. This is for the 1979 rules, which have no recipe.
    bool pleasesAll = false;
    /// The percentage of thirsty people who keep away. Only a moment makes this more than 0.
    int repelsPercent = 0;

    bool operator==(const Service&) const = default;
};

/// One row of resources/catalogues/upgrades.json.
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

/// One row of resources/catalogues/stands.json. The rows go from the smallest stand to the largest.
struct StandSpec {
    std::string id;
    QString name;
    QString description;
    Cents price = 0;
    /// It has room for this many drinks and upgrades, and supplies this many further stands.
    std::size_t drinks = 1;
    std::size_t upgrades = 1;
    std::size_t branches = 0;
    /// A larger stand lends the voice a sounding board, so it comes back this much faster.
    int voicePercent = 100;
};

const UpgradeSpec& specOf(Upgrade upgrade);
const StandSpec& specOf(StandType stand);

inline Cents priceOf(Upgrade upgrade)
{
    return specOf(upgrade).price;
}

/// Reads a catalogue's "effect", whose keys are Service's fields.
Service readEffect(const JsonValue& effect);
/// Returns what these upgrades cost each day.
Cents wagesFor(const std::vector<Upgrade>& upgrades);
/// Where two upgrades improve the same thing, the better one counts.
Service serviceWith(const std::vector<Upgrade>& upgrades);
/// Also counts what the stand itself adds.
Service serviceAt(StandType stand, const std::vector<Upgrade>& upgrades);

} // namespace gridcade::lemonade
