#pragma once

#include "core/daleks/solver.h"

namespace gridcade::daleks {

struct Rating {
    /// The length of a shortest win, or zero if none was found.
    int par = 0;
    /// The difficulty is ten for each move of par, plus ten for each halving of the chance that a player who
    /// picks evenly among the moves he survives wins in par. So a board is hard when its win is long and few
    /// lines lead to it.
    int difficulty = 0;
    /// The solver's work that the rating took.
    std::int64_t work = 0;
};

/// The board must hold exactly one Doctor, alive.
Rating rate(const Board& board, const Rules& rules, std::int64_t mostWork = mostSolverWork);

} // namespace gridcade::daleks
