#pragma once

#include "core/lemonade/day/motion.h"
#include "core/lemonade/town/scenario.h"

namespace gridcade::lemonade {

enum class Upgrade : std::uint8_t { Juicer, Till, Cooler, Awning, Radio, Helper };
constexpr std::array<std::string_view, 6> upgradeNames{"juicer", "till",  "cooler",
                                                       "awning", "radio", "helper"};
constexpr std::array<Upgrade, 6> allUpgrades{Upgrade::Juicer, Upgrade::Till,  Upgrade::Cooler,
                                             Upgrade::Awning, Upgrade::Radio, Upgrade::Helper};
constexpr std::size_t upgradeSlots = 3;
/// A day, for the helper.
constexpr Cents helperWage = 100;

Cents priceOf(Upgrade upgrade);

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
    /// The 1979 rules have no recipe.
    bool pleasesAll = false;
};

Service serviceWith(const std::vector<Upgrade>& upgrades);

} // namespace gridcade::lemonade
