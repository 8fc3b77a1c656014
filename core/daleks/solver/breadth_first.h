#pragma once

#include "core/daleks/solver.h"
#include "core/daleks/solver/move_source.h"

namespace gridcade::daleks {

struct SearchOptions {
    /// The goal is a position with no more Daleks than this.
    int daleksLeft = 0;
    /// If set, the search goes on through every line as short as the shortest, to measure
    /// `SearchResult::chance`.
    bool measuresChance = false;
    /// No longer win is looked for, and without a shorter one the verdict is Unwinnable.
    int mostMoves = INT32_MAX;
    std::int64_t mostPositions = usualSolverLimit;
    /// This limit is on top of the work that the source has already done.
    std::int64_t mostWork = mostSolverWork;
    std::stop_token stop;
};

struct SearchResult {
    Solution solution;
    /// The chance that a player who picks evenly among the moves he survives reaches the goal as fast as the
    /// solution.
    double chance = 0;
};

/// Finds the shortest way from the source's start to the goal.
SearchResult searchBreadthFirst(MoveSource& source, const SearchOptions& options);

} // namespace gridcade::daleks
