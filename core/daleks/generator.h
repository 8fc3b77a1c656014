#pragma once

#include "core/daleks/board.h"

namespace gridcade::daleks {

constexpr int fairBoardSide = 15;
/// Boards with a higher number are as hard as this one.
constexpr int hardestFairBoard = 22;
/// The solver wins every fair board within this much work.
constexpr std::int64_t mostFairBoardWork = 2'000'000;

/// Deals the board with this number, counted from 1, for the `fair` rules. It has 3 + number Daleks, and
/// later boards have walls and fast Daleks. It is proved winnable with no blasts, teleports or pushing.
Board fairBoard(int number, Random& random);

} // namespace gridcade::daleks
