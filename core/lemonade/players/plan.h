#pragma once

#include "core/lemonade/players/seat.h"

namespace gridcade::lemonade {

/// All of a morning's choices.
struct Plan {
    std::size_t site = 0;
    /// Each drink is stocked up to the cups that it wants.
    std::vector<Drink> menu{{.wanted = 3 * cupsPerPitcher}};
    /// Each sign goes where it reaches the most people on a weekday, or on this day if `signsFollowTheWeek`.
    int signs = 0;
    bool signsFollowTheWeek = false;
    /// These are bought in this order, as soon as there is cash left after the stock. If there is no room,
    /// whatever is not among them is sold.
    std::vector<Upgrade> upgrades;
    StandType stand = StandType::Table;
    bool buysRival = false;
    /// What is paid for these is not part of the plan.
    std::vector<Branch> branches;
    /// Tomorrow's order is accepted, if there is one.
    bool acceptsOrder = false;

    void archive(JsonArchive& archive);
    bool operator==(const Plan&) const = default;
};

std::vector<Cell> bestSigns(const Survey& survey, int count, const Service& service);

/// Makes the morning's choices, as far as the cash goes.
void carryOut(const Plan& plan, Seat& seat);

} // namespace gridcade::lemonade
