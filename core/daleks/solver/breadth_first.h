#pragma once

#include "core/daleks/solver.h"
#include "core/daleks/solver/arena.h"

namespace gridcade::daleks {

struct Quest {
    /// The goal is a position with no more Daleks than this.
    int daleksLeft = 0;
    /// Whether to go on through every line as short as the shortest, to measure `Findings::luck`.
    bool measuresLuck = false;
    std::int64_t mostPositions = usualSolverLimit;
    /// On top of what the arena has done already.
    std::int64_t mostWork = mostSolverWork;
    std::stop_token stop;
};

struct Findings {
    Solution solution;
    /// The chance that picking evenly among the moves he survives reaches the goal as fast as the solution.
    double luck = 0;
};

/// The shortest way from the arena's start to the goal.
Findings searchBreadthFirst(Arena& arena, const Quest& quest);

} // namespace gridcade::daleks
