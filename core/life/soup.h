#pragma once

#include "core/life/snapshot.h"

namespace gridcade::life {

/// A copy in which `area` is filled at random, each cell alive with a chance of `alive` in `outOf`.
/// An area too large for the memory limit is left as it was.
Cells withSoup(const Cells& cells, const Rect& area, int alive, int outOf, Random& random);

/// 17 columns by 32 rows with dead edges, a third alive.
Snapshot classicSoup(std::uint64_t seed);

} // namespace gridcade::life
