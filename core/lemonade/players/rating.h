#pragma once

#include "core/lemonade/players/plan_search.h"

#include <stop_token>

// Has the built-in players play a town, to tell a designer how hard it is and what would be fair.
namespace gridcade::lemonade {

constexpr int usualRatingSeeds = 20;
/// A longer town is played for only this many days, and what adds up from day to day is scaled to its length.
constexpr int longestRatedDays = 30;

/// How one player did on one seed.
struct Trial {
    Tally tally;
    Cents cash = 0;
};

enum class Difficulty : std::uint8_t { TooEasy, Fair, TooHard };
constexpr std::array<std::string_view, 3> difficultyNames{"too easy", "fair", "too hard"};

/// The trials so far. They do not depend on the goals, so one rating can judge any.
struct Rating {
    /// There is a list for each BuiltIn, with a trial for each seed from 1.
    std::array<std::vector<Trial>, builtInNames.size()> trials;

    const std::vector<Trial>& of(BuiltIn player) const { return trials[rowOf(player)]; }
    /// Returns whether the three players that a verdict rests on have each played.
    bool hasEstimate() const;
};

/// Plays seed after seed, and calls `progress` after each trial. It returns early, with what it has, if it is
/// asked to stop. The town must have no problems.
Rating rateTown(const Town& town, int seeds, const std::function<void(const Rating&)>& progress = {},
                const std::stop_token& stop = {});

/// Returns a scenario's three targets, and how far a trial got toward each. They are its objectives, or else its
/// cash goals.
std::vector<std::int64_t> targetsOf(const Scenario& scenario);
std::vector<std::int64_t> resultsOf(const Trial& trial, const Scenario& scenario);
int starsOf(const Trial& trial, const Scenario& scenario);
double meanStars(const Rating& rating, BuiltIn player, const Scenario& scenario);

/// A town is too easy if lazy play gets far, and too hard if attentive play does not. This and the next need
/// an estimate.
Difficulty difficultyOf(const Rating& rating, const Scenario& scenario);
/// Returns objectives whose first two stars take good mornings, and whose third takes attention. They are of
/// the kinds that the scenario has, if it has three.
std::vector<Objective> fairObjectives(const Rating& rating, const Scenario& scenario);
/// Rates a town on a few seeds and gives it fair objectives in place of its goals.
void setFairObjectives(Town& town, const std::stop_token& stop = {});

} // namespace gridcade::lemonade
