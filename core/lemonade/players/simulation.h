#pragma once

#include "core/lemonade/players/plan.h"

namespace gridcade::lemonade {

struct Player {
    /// Plans a morning from the view and the number of the last day that will be played.
    std::function<Plan(const View&, int)> plan = planMorning;
    bool actsDuringDay = false;
};

/// Returns a player who uses the plans in turn, a day each, whatever the news.
Player blindPlayer(const std::vector<Plan>& plans);

struct Simulation {
    /// The business at the end of each day. The list stops early at bankruptcy.
    std::vector<Business> evenings;
    Cents profit = 0;
    int stars = 0;
    /// All that the player did.
    std::vector<Action> actions;
};

/// Returns the scenario's days, or a week for a town without end.
int usualLength(const Scenario& scenario);

Simulation simulate(const SharedAtlas& atlas, std::uint64_t seed, int days, const Player& player);

} // namespace gridcade::lemonade
