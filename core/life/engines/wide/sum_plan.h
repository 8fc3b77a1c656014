#pragma once

#include "core/grid/grid.h"

namespace gridcade::life {

/// A quick way to find the weighted sum round every cell.
///
/// Running totals along some direction turn a run of equal weights into two terms, one at each end. After
/// totals along rows and columns a square of any size takes four terms, and after both diagonals a diamond
/// takes eight.
struct SumPlan {
    struct Term {
        Cell offset;
        int weight = 0;
    };

    /// The totals reach at most this far beyond the weights.
    static constexpr int margin = 4;

    bool totalsRows = false;
    /// Each of these totals runs downward, and moves this far right from one row to the next.
    std::vector<int> slants;
    std::vector<Term> terms;
};

/// Tries the combinations of directions, and returns the one with the least work.
SumPlan planSums(const Grid<int>& weights);

} // namespace gridcade::life
