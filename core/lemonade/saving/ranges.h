#pragma once

#include "core/lemonade/day/motion.h"
#include "core/lemonade/town/town.h"

// A saved game is refused if a number in it is outside these ranges, within which the rules cannot overflow.
namespace gridcade::lemonade {

constexpr Cents mostMoney = Cents{1} << 48;
constexpr int mostCounted = 100'000'000;
constexpr int mostTicks = 1'000'000;
constexpr int mostPeople = 4 * mostWalkers;

/// Every tile of every town is within this rectangle.
constexpr Rect anyTile = Rect::around({}, std::int64_t{2} * largestTownSide);
constexpr Rect anyPoint = Rect::around({}, std::int64_t{2} * largestTownSide * unitsPerTile);

} // namespace gridcade::lemonade
