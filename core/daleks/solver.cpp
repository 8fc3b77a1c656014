#include "core/daleks/solver.h"

#include "core/daleks/solver/breadth_first.h"

namespace gridcade::daleks {

Solution solve(const Position& position, std::int64_t limit, std::stop_token stop)
{
    if (position.outcome() == Outcome::Lost)
        return {.verdict = Solution::Verdict::Unwinnable};
    return searchBreadthFirst(*movesFrom(position), {.mostPositions = limit, .stop = std::move(stop)})
        .solution;
}

} // namespace gridcade::daleks
