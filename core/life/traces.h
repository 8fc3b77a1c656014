#pragma once

#include "core/life/cells.h"

namespace gridcade::life {

/// Remembers the age of cells and where they have been, over the generations shown so far, for colouring the
/// next.
struct Traces {
    static constexpr int agePlanes = 5;
    static constexpr int oldest = (1 << agePlanes) - 1;
    /// Tracing more blocks than this would slow the run too much.
    static constexpr int mostBlocks = 20'000;

    /// A live cell's state is the number of samples in a row that found it alive, up to `oldest`.
    Cells ages;
    /// Holds every cell that any sample found alive.
    Cells visited;

    /// Returns the traces with one more sample added. They are empty for a pattern of more than `mostBlocks`.
    Traces after(const Cells& now) const;
};

} // namespace gridcade::life
