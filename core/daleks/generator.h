#pragma once

#include "core/daleks/board.h"

namespace gridcade::daleks {

constexpr int fairBoardSide = 15;
/// Later boards are like this one.
constexpr int hardestFairBoard = 22;
/// The solver wins every fair board within this much work.
constexpr std::int64_t mostFairBoardWork = 2'000'000;

/// The `fair` board with this number, counted from 1: 3 + number Daleks, later with walls and fast ones, and
/// proved winnable with no blasts, teleports or pushing.
Board fairBoard(int number, Random& random);

} // namespace gridcade::daleks
