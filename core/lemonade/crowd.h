#pragma once

#include "core/lemonade/walker.h"
#include "core/lemonade/weather.h"

namespace gridcade::lemonade {

/// Nobody sets out after this tick, which is dusk.
constexpr int duskTick = 160 * ticksPerSecond;

struct Arrival {
    int tick;
    Walker walker;
};

/// Everyone who will be about on a day, in order of setting out. `places` must not be empty.
std::vector<Arrival> planCrowd(const std::vector<Place>& places, int dryDayWalkers, const Weather& weather,
                               std::uint64_t seed, int day);

/// The points that a walker passes on a route to their destination.
std::vector<Point> pathAlong(const Route& route, const Walker& walker);

} // namespace gridcade::lemonade
