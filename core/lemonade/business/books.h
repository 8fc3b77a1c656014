#pragma once

#include "core/lemonade/business/taste.h"

#include <numeric>

namespace gridcade::lemonade {

/// Branches are the rent and wages of the stands that staff run, and sundries are what moments cost.
enum class Cost : std::uint8_t { Stock, Rent, Signs, Upgrades, Wages, Branches, Sundries };
constexpr std::array<std::string_view, 7> costNames{"stock", "rent",     "signs",   "upgrades",
                                                    "wages", "branches", "sundries"};

/// Why someone who wanted a drink did not buy one.
enum class Loss : std::uint8_t { TooDear, Waiting, SoldOut, Rival, PutOff };
constexpr std::array<std::string_view, 5> lossNames{"tooDear", "gaveUpWaiting", "soldOut", "rival", "putOff"};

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
    /// How many customers gave each Verdict.
    std::array<int, verdictCount> verdicts{};

    /// The cups that the stock could make at opening.
    int stocked = 0;
    int pouredAway = 0;
    /// What all that spoiled, melted or was poured away had cost.
    Cents wasted = 0;
    std::array<int, mostProducts> soldOf{};
    ByKind<int> soldTo{};
    ByKind<int> tooDearFor{};
    int loved = 0;
    int calls = 0;
    /// These customers bought because they were called, or because of another's pleasure.
    int wonByCalls = 0;
    int wonByWord = 0;
    int momentsMet = 0;
    int momentsAnswered = 0;
    int ordersFilled = 0;
    int ordersMissed = 0;
    /// The sum of the judges' marks, each out of ten.
    int contestMarks = 0;
    /// The stand changed its site during the day.
    bool hasMoved = false;
    /// The part of `sold` and of `revenue` that is from the stands that staff run.
    int branchSold = 0;
    Cents branchRevenue = 0;
    /// These two are entered at night.
    int rivalSold = 0;
    bool hasOutsoldRival = false;

    Cents spentOn(Cost cost) const { return spent[rowOf(cost)]; }
    int lostTo(Loss loss) const { return lost[rowOf(loss)]; }
    Cents costs() const { return std::accumulate(spent.begin(), spent.end(), Cents{0}); }
    Cents profit() const { return revenue - costs(); }
    /// Returns the takings less the ingredients and what moments cost. Fixed costs play no part in it.
    Cents margin() const { return revenue - spentOn(Cost::Stock) - spentOn(Cost::Sundries); }
    bool operator==(const Books&) const = default;
};

/// What a business has achieved in one town. Objectives are measured on it.
struct Tally {
    int cups = 0;
    Cents takings = 0;
    int mostCupsInADay = 0;
    std::array<int, mostProducts> cupsOf{};
    ByKind<int> cupsTo{};
    int loved = 0;
    int wonByCalls = 0;
    int ordersFilled = 0;
    int contestMarks = 0;
    int daysOutsoldRival = 0;
    /// These two are the highest so far.
    ByKind<int> reputation{};
    int regulars = 0;

    bool operator==(const Tally&) const = default;
};

} // namespace gridcade::lemonade
