#pragma once

#include "core/daleks/board.h"

namespace gridcade::daleks {

/// Deals the board of an expedition with this number, counted from 1. needsHop() says what is proved of it.
Board expeditionBoard(int number, int grade, Random& random);

} // namespace gridcade::daleks
