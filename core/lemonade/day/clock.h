#pragma once

#include "core/lemonade/day/motion.h"
#include "core/lemonade/town/scenario.h"

namespace gridcade::lemonade {

/// Nobody sets out after this tick, which is closing time.
constexpr int duskTick = 160 * ticksPerSecond;
constexpr int hoursOpen = 12;
constexpr int ticksPerHour = duskTick / hoursOpen;
/// It is dark from this hour, which only a night market stays open for.
constexpr int nightfallHour = 19;
/// After dark it is this many degrees cooler.
constexpr int nightCooling = 9;

inline int openingHour(const Scenario& scenario)
{
    return scenario.programme.has(Twist::Night) ? 12 : 8;
}

/// An hour at which the stand is shut counts as its first or its last.
inline int tickAtHour(int hour, const Scenario& scenario)
{
    return std::clamp(hour - openingHour(scenario), 0, hoursOpen - 1) * ticksPerHour;
}

inline bool isAfterDark(int tick, const Scenario& scenario)
{
    return scenario.programme.has(Twist::Night) && tick >= tickAtHour(nightfallHour, scenario);
}

} // namespace gridcade::lemonade
