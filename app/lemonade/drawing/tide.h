#pragma once

#include "app/lemonade/drawing/land.h"
#include "core/lemonade/day/day.h"

namespace gridcade::app {

/// Returns 0 while the tide is out and 1 while it is in. It rises just before that, and falls just after.
double tideLevelOf(const lemonade::Day& day, double fraction);

/// A corner of the lattice that the tide reaches. Each field has a bit for the tiles above, right of, left of
/// and below the corner, which is set if the tile is under water by then.
struct TideCorner {
    Cell cell;
    int atHalfTide = 0;
    int atHighTide = 0;
};

/// The beach goes on past the edge of town, and so does the tide.
std::vector<TideCorner> tideCornersOf(const lemonade::Atlas& atlas, const Land& land);

} // namespace gridcade::app
