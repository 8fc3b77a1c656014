#pragma once

#include "core/lemonade/players/plan_search.h"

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
    /// Returns whether the adaptive and the active player have played. The others need a search first.
    bool hasEstimate() const;
};

/// Plays seed after seed, and calls `progress` after each trial. It returns early, with what it has, if it is
/// asked to stop. The town must have no problems.
Rating rateTown(const Town& town, int seeds, const std::function<void(const Rating&)>& progress = {},
                const std::stop_token& stop = {});
/// Takes a few seconds. Only the adaptive, active and blind players play, on the first few seeds, and the
/// blind one has less time to find its routine.
Rating rateQuickly(const Town& town, const std::stop_token& stop = {});

/// Returns a scenario's three targets, and how far a trial got toward each. They are its objectives, or else
/// its cash goals.
std::vector<std::int64_t> targetsOf(const Scenario& scenario);
std::vector<std::int64_t> resultsOf(const Trial& trial, const Scenario& scenario);
int starsOf(const Trial& trial, const Scenario& scenario);
double meanStars(const Rating& rating, BuiltIn player, const Scenario& scenario);

/// A town is too easy if lazy play gets far, and too hard if attentive play does not. This and the next need
/// an estimate.
Difficulty difficultyOf(const Rating& rating, const Scenario& scenario);
/// Returns objectives whose first two stars take good mornings, and whose third takes attention. They begin
/// with the kinds that the scenario has.
std::vector<Objective> fairObjectives(const Rating& rating, const Scenario& scenario);
/// Puts those in place of the scenario's goals, and gives an end to a town that has none.
void makeFair(Scenario& scenario, const Rating& rating);
/// Rates a town quickly and makes it fair. If it is asked to stop, it leaves the town as it is.
void setFairObjectives(Town& town, const std::stop_token& stop = {});

} // namespace gridcade::lemonade
