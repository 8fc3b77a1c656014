#pragma once

#include "core/daleks/turn.h"

#include <stop_token>

namespace gridcade::daleks {

struct Solution {
    enum class Verdict : std::uint8_t { Winnable, Unwinnable, Undecided };

    Verdict verdict = Verdict::Undecided;
    /// A shortest win, when there is one.
    std::vector<Move> moves;
    /// How many different positions the search held.
    std::int64_t positions = 0;

    bool operator==(const Solution&) const = default;
};

/// A search holds at most this many positions, unless it is given another limit.
constexpr std::int64_t usualSolverLimit = 2'000'000;
/// Positions on a crowded or large board are big and slow, so these two also end a search, whatever its
/// limit. Work is counted in units of about one Dalek's step.
constexpr std::int64_t mostSolverWork = 600'000'000;
constexpr std::int64_t mostSolverBytes = 200 << 20;

/// Finds a shortest win by steps, stays, blasts, pushes and gadgets, or proves that there is none. The
/// verdict is undecided if the search reaches a limit or is stopped. Unless it is stopped, the same position
/// and limit always give the same answer.
Solution solve(const Position& position, std::int64_t limit = usualSolverLimit, std::stop_token stop = {});

} // namespace gridcade::daleks
