#pragma once

#include "core/lemonade/business/taste.h"

#include <numeric>

namespace gridcade::lemonade {

enum class Cost : std::uint8_t { Stock, Rent, Signs, Upgrades, Wages };
constexpr std::array<std::string_view, 5> costNames{"stock", "rent", "signs", "upgrades", "wages"};

/// Why someone who wanted a drink did not buy one.
enum class Loss : std::uint8_t { TooDear, Waiting, SoldOut, Rival };
constexpr std::array<std::string_view, 4> lossNames{"tooDear", "gaveUpWaiting", "soldOut", "rival"};

/// One day's accounts.
struct Books {
    Cents openingCash = 0;
    /// What was spent on each Cost. Selling an upgrade counts as negative spending.
    std::array<Cents, costNames.size()> spent{};
    Cents revenue = 0;
    int walkers = 0;
    int sold = 0;
    /// How many customers were lost for each Loss.
    std::array<int, lossNames.size()> lost{};
    int lemonsSpoiled = 0;
    int iceMelted = 0;
    /// How many cups got each Verdict.
    std::array<int, verdictCount> verdicts{};

    Cents spentOn(Cost cost) const { return spent[static_cast<std::size_t>(cost)]; }
    int lostTo(Loss loss) const { return lost[static_cast<std::size_t>(loss)]; }
    Cents costs() const { return std::accumulate(spent.begin(), spent.end(), Cents{0}); }
    Cents profit() const { return revenue - costs(); }
    bool operator==(const Books&) const = default;
};

} // namespace gridcade::lemonade
