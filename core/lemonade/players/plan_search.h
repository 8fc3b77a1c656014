#pragma once

#include "core/lemonade/players/simulation.h"

#include <stop_token>

// Searches for the best ways to play lazily, so that attentive play has something strong to be compared with.
namespace gridcade::lemonade {

/// Searches use seeds from here up, and measurements must keep below.
constexpr std::uint64_t firstTuningSeed = 1'000'000;

struct SearchEffort {
    int seeds;
    /// The search stops after playing this many routines through.
    int mostTrials;
    /// It also stops when this asks it to.
    std::stop_token stop;
};

/// Finds the one plan that makes the most on the tuning seeds, with nothing done during the day. It tries the
/// likeliest plan for each site, and then changes one choice at a time for as long as that helps.
Plan searchFixedPlan(const SharedAtlas& atlas, const SearchEffort& effort);
/// Finds the best routine in the same way, with up to three sites in rotation and a habit.
Routine searchRoutine(const SharedAtlas& atlas, const SearchEffort& effort);
/// Finds the habit that adds most to the adaptive player's mornings. It is never that of doing nothing.
Habit searchHabit(const SharedAtlas& atlas, int seeds, int days, const std::stop_token& stop = {});

/// Returns the effort that takes about this many seconds in this town. It is counted in people and tiles, not
/// in time, so that every machine finds the same plan.
SearchEffort effortFor(const Atlas& atlas, int seconds, const std::stop_token& stop = {});

/// The results of a long search for one town.
struct StoredPlans {
    QString title;
    QString townKey;
    Plan fixed;
    Routine blind;
    Habit masher;
};

/// Returns a hash of everything in the town that a plan's profit depends on. That leaves out the goals.
QString planKeyOf(Town town);
Result<std::vector<StoredPlans>> readStoredPlans(const QByteArray& bytes);
QByteArray writeStoredPlans(std::vector<StoredPlans> towns);

enum class BuiltIn : std::uint8_t { Fixed, Adaptive, Active, Blind, Masher };
constexpr std::array<std::string_view, 5> builtInNames{"fixed", "adaptive", "active", "blind", "masher"};

/// The lazy players use what is stored for a town of the summer, and search for a second or two in any other.
Player builtInPlayer(BuiltIn which, const SharedAtlas& atlas, const std::stop_token& stop = {});

} // namespace gridcade::lemonade
