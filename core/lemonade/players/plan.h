#pragma once

#include "core/lemonade/players/seat.h"

namespace gridcade::lemonade {

/// All of a morning's choices.
struct Plan {
    std::size_t site = 0;
    Cents price = 60;
    Recipe recipe;
    /// The stock is topped up to this many pitchers.
    int pitchers = 3;
    /// Each sign goes where it reaches the most people on a weekday, or on this day if `signsFollowTheWeek`.
    int signs = 0;
    bool signsFollowTheWeek = false;
    /// The upgrades are bought in this order, as soon as there is cash left after the stock.
    std::vector<Upgrade> upgrades;

    void archive(JsonArchive& archive);
    bool operator==(const Plan&) const = default;
};

std::vector<Cell> bestSigns(const Survey& survey, int count, const Service& service);

/// Makes the morning's choices, as far as the cash goes.
void carryOut(const Plan& plan, Seat& seat);

/// Returns the best plan that can be made from the forecast, the news and the figures for each site.
Plan planMorning(const View& view, int lastDay);
/// Like planMorning, but with the upgrades already decided.
Plan planWith(const std::vector<Upgrade>& upgrades, const View& view, int lastDay);

} // namespace gridcade::lemonade
