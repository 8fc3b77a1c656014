#pragma once

#include "core/life/snapshot.h"

#include <atomic>

namespace gridcade::life {

/// What one period of a still life, oscillator or spaceship shows.
struct Measures {
    /// Cells born or dying in a generation, on average.
    double heat = 0;
    /// The generations until it is itself again, perhaps turned or mirrored. It is 0 if the pattern is too
    /// large to tell.
    std::int64_t mod = 0;
    /// The share of its cells that ever change. A spaceship has none.
    std::optional<double> volatility;
    /// The width and height round all phases, or for a spaceship those of its widest and tallest phase.
    Cell size;
};

/// Returns nothing if it is cancelled or runs out of memory.
std::optional<Measures> measure(const Snapshot& start, std::int64_t period, bool moves,
                                const std::atomic<bool>& cancel);

Cell sizeOf(const Cells& cells);

} // namespace gridcade::life
