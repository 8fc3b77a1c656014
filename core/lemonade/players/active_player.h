#pragma once

#include "core/lemonade/players/outlook.h"
#include "core/lemonade/players/seat.h"

namespace gridcade::lemonade {

constexpr int ticksBetweenActions = 5 * ticksPerSecond;

/// Opens the stand and plays the day to its end, from the clock, the weather, the stock, the line and the
/// people who are near. It looks up once a second, as a person might, and acts at most once in five.
void playDayActively(Seat& seat, int lastDay);

} // namespace gridcade::lemonade
