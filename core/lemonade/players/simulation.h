#pragma once

#include "core/lemonade/players/active_player.h"
#include "core/lemonade/players/planner.h"

namespace gridcade::lemonade {

/// One action that is repeated all day without a look at the street.
struct Habit {
    /// Waiting stands for doing nothing.
    Action action;
    /// It is tried this often, which at 1 is as fast as it is allowed.
    int everyTicks = 1;

    void archive(JsonArchive& archive);
    bool operator==(const Habit&) const = default;
};

/// A way to play that reads no forecast, news or remark.
struct Routine {
    /// They are used in turn, a day each.
    std::vector<Plan> plans;
    Habit habit;

    void archive(JsonArchive& archive);
    bool operator==(const Routine&) const = default;
};

struct Player {
    std::function<Plan(const View&, const Planning&)> plan = planMorning;
    /// With attention, the day is played by looking at it. Otherwise the habit is repeated.
    std::optional<Attention> attention;
    Habit habit;
};

Player routinePlayer(const Routine& routine);
inline Player activePlayer()
{
    return {.attention = Attention::Full};
}

struct Simulation {
    /// The business at the end of each day. The list stops early at bankruptcy.
    std::vector<Business> evenings;
    Cents profit = 0;
    /// The takings less the ingredients.
    Cents margin = 0;
    int stars = 0;
    /// All that the player did.
    std::vector<Action> actions;
};

/// Returns the scenario's days, or a week for a town without end.
int usualLength(const Scenario& scenario);

/// Plays a morning and its day, and stops in the evening.
void playDay(Seat& seat, const Player& player, Planning planning);
/// Plays a game from where it is, up to and including the planning's last day.
Simulation playOut(Game& game, const Player& player, const Planning& planning);
Simulation simulate(const SharedAtlas& atlas, std::uint64_t seed, int days, const Player& player);

} // namespace gridcade::lemonade
