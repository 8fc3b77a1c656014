#pragma once

#include "core/life/analysis/outcome.h"

namespace gridcade::life {

/// A way to put a piece down.
struct Placement {
    /// These are the piece's cells where they would go, turned and in another phase if need be.
    Cells cells;
    Outcome outcome;
};

/// Tries a piece in the positions near its own, in every orientation and phase, and returns the few in which
/// it meets the pattern cleanly. Those that it survives come first, and then the nearest. Once `cancel` is
/// set, the result means nothing.
std::vector<Placement> findPlaces(const Snapshot& pattern, const Cells& piece,
                                  const std::atomic<bool>& cancel);

} // namespace gridcade::life
