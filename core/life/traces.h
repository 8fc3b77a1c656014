#pragma once

#include "core/life/cells.h"

namespace gridcade::life {

/// What the generations looked at so far have left behind, for colouring the next.
struct Traces {
    static constexpr int agePlanes = 5;
    static constexpr int oldest = (1 << agePlanes) - 1;
    /// Following more would slow the run too much.
    static constexpr int mostBlocks = 20'000;

    /// A live cell's state is how many looks in a row have found it alive, up to `oldest`.
    Cells ages;
    /// Every cell that any look found alive.
    Cells visited;

    /// Empty for a pattern of more than `mostBlocks`.
    Traces after(const Cells& now) const;
};

} // namespace gridcade::life
