#pragma once

#include "core/life/snapshot.h"

#include <atomic>

namespace gridcade::life {

/// How far identify and census look unless told otherwise.
constexpr std::int64_t usualGenerations = 100'000;
/// The longest period of an object that a census can tell from its neighbours.
constexpr int longestPeriod = 1024;

/// A run that waits for a pattern to settle gives up at either of these.
struct Limits {
    std::int64_t generations = usualGenerations;
    std::int64_t population = 4'000'000;
};

} // namespace gridcade::life
