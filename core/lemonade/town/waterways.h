#pragma once

#include "core/lemonade/day/motion.h"
#include "core/lemonade/town/town.h"

// Boats are only for show. Where one is follows from the map and the tick, so no day holds or saves them.
namespace gridcade::lemonade {

/// A round trip on one body of water, along the middle of the channel and under its bridges.
struct Waterway {
    /// The points are a boat's travel in one second apart, and the last leads to the first.
    std::vector<Point> points;
    int boats = 1;

    /// Returns where a boat is, where it was a tick ago, and its heading.
    Motion boatAt(int boat, int tick) const;
};

/// Returns a waterway for each stretch of water around `centre` that is long enough.
std::vector<Waterway> waterwaysIn(const Town& town, Cell centre);

} // namespace gridcade::lemonade
