#pragma once

#include "core/base/json_reader.h"
#include "core/grid/problem.h"
#include "core/lemonade/town/programme.h"

namespace gridcade::lemonade {

constexpr int coldest = 12;
constexpr int hottest = 36;
constexpr int mostWalkers = 100'000;
constexpr int mostCents = 100'000'000;
constexpr int mostDays = 10'000;

/// A town's money, climate, crowd and goal. docs/files.md describes each key.
struct Scenario {
    int startCash = 2000;
    int walkers = 200;    ///< How many people are out on a dry day.
    int temperature = 25; ///< The usual temperature, in Celsius.
    int rainChance = 20;  ///< The percentage of days with rain.
    int eventChance = 30;
    int rivalAfter = 2; ///< A rival comes on this day in a row at one site; 0 means never.
    int weekday = 1;    ///< The first day's weekday, from 1 for Monday.
    /// Each kind's share of the crowd, as a percentage of its usual one.
    int children = 100;
    int commuters = 100;
    int joggers = 100;
    int retirees = 100;
    int days = 0; ///< 0 for a game without end.
    /// These are the cash needed after the last day. For 0, starTargets() chooses an amount.
    int goal = 0;
    int twoStars = 0;
    int threeStars = 0;
    int lessons = 0;
    /// A town that sets any of this needs version 2 of the level format.
    Programme programme;
    /// Holds unknown keys, and known ones whose value is nonsense. Those are kept so that the designer can
    /// mend them.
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

/// Sets the field, and drops any nonsense that the file had for its key.
void setField(Scenario& scenario, int Scenario::*field, int value);

/// Returns the cash that earns one, two and three stars.
std::array<Cents, 3> starTargets(const Scenario& scenario);

std::vector<Problem> problems(const Scenario& scenario);

Scenario readScenario(const JsonValue& value, int version);
Json writeScenario(const Scenario& scenario, int version);

} // namespace gridcade::lemonade
