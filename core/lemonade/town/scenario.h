#pragma once

#include "core/base/json_reader.h"
#include "core/grid/problem.h"

namespace gridcade::lemonade {

using Cents = std::int64_t;

constexpr int coldest = 12;
constexpr int hottest = 36;
constexpr int mostWalkers = 100'000;
constexpr int mostCents = 100'000'000;
constexpr int mostDays = 10'000;

/// A town's money, climate, crowd and goal. docs/files.md describes each key.
struct Scenario {
    int startCash = 2000;
    int walkers = 200;    ///< On a dry day.
    int temperature = 25; ///< The usual one, in Celsius.
    int rainChance = 20;  ///< Percent of days.
    int eventChance = 30;
    int rivalAfter = 2; ///< Days running at one site; 0 for no rival.
    int weekday = 1;    ///< Of the first day, from Monday.
    /// Each kind's share of the crowd, as a percentage of its usual one.
    int children = 100;
    int commuters = 100;
    int joggers = 100;
    int retirees = 100;
    int days = 0; ///< 0 for a game without end.
    /// Cash after the last day; 0 lets starTargets() choose.
    int goal = 0;
    int twoStars = 0;
    int threeStars = 0;
    int lessons = 0;
    /// Unknown keys, and known ones whose value is nonsense: those are problems to mend, not to lose.
    Extras extras;

    bool operator==(const Scenario&) const = default;
};

struct ScenarioKey {
    std::string_view name;
    int Scenario::*field;
    int least;
    int most;
};
const ScenarioKey& keyOf(int Scenario::*field);

/// Also drops any nonsense that the file had for this key.
void setField(Scenario& scenario, int Scenario::*field, int value);

/// The cash that earns one, two and three stars.
std::array<Cents, 3> starTargets(const Scenario& scenario);

std::vector<Problem> problems(const Scenario& scenario);

Scenario readScenario(const JsonValue& value);
Json writeScenario(const Scenario& scenario);

} // namespace gridcade::lemonade
