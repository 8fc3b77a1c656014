#pragma once

#include "core/life/snapshot.h"

namespace gridcade::life {

/// Returns a copy in which `area` is filled at random, each cell alive with a chance of `alive` in `outOf`.
/// An area too large for the memory limit is left as it was.
Cells withSoup(const Cells& cells, const Rect& area, int alive, int outOf, Random& random);

/// Returns a soup of 17 columns by 32 rows with dead edges, in which a third of the cells are alive.
Snapshot classicSoup(std::uint64_t seed);
Rule classicRule();
/// Returns a soup on the endless plane, large enough to fill a window and to stay lively for minutes.
Snapshot wideSoup(std::uint64_t seed);

} // namespace gridcade::life
