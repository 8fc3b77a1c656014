// Breadth-first search suits this game because the Daleks have no choices and most of the Doctor's are fatal:
// they close in whatever he does, so the tree narrows after a few moves, and many lines meet in the same
// position. The store numbers positions in the order they are found, which makes it the queue as well. The
// first goal found ends a shortest line, and an empty queue proves that there is none.
//
// Moves are always tried in the same order. So a search from one move along the solution sees only positions
// that this search saw, and finds the rest of the same solution within the same limits. That is what lets
// hints and the computer player search afresh at every move without going round in circles.

#include "core/daleks/solver/breadth_first.h"

#include "core/daleks/solver/state_store.h"

#include <deque>

namespace gridcade::daleks {
namespace {

/// How a position was first reached.
struct Trail {
    int parent;
    Move move;
    /// The chance that a careful but aimless player gets here in the fewest moves.
    double luck;
};

std::vector<Move> movesTo(int number, const std::deque<Trail>& trails)
{
    std::vector<Move> moves;
    for (; number != 0; number = trails[number].parent)
        moves.push_back(trails[number].move);
    std::ranges::reverse(moves);
    return moves;
}

} // namespace

Findings searchBreadthFirst(Arena& arena, const Quest& quest)
{
    using enum Solution::Verdict;
    if (arena.start().dalekCount() <= quest.daleksLeft)
        return {{Winnable, {}, 1}, 1};

    StateStore store;
    store.add(arena.start());
    std::deque<Trail> trails{{0, Move::Stay, 1}};
    const std::int64_t workLimit = arena.work() + quest.mostWork;
    const auto undecided = [&] { return Findings{{Undecided, {}, store.size()}}; };

    std::vector<Move> shortest;
    double luck = 0;
    for (int number = 0, nextLayer = 1; number < store.size(); ++number) {
        if (number == nextLayer) {
            if (!shortest.empty())
                break;
            nextLayer = store.size();
        }
        if (arena.work() > workLimit || store.bytes() > mostSolverBytes || quest.stop.stop_requested())
            return undecided();

        const auto successors = arena.successors(store[number]);
        for (const auto& [move, state] : successors) {
            const double share = trails[number].luck / static_cast<double>(successors.size());
            if (state.dalekCount() <= quest.daleksLeft) {
                luck += share;
                if (shortest.empty()) {
                    shortest = movesTo(number, trails);
                    shortest.push_back(move);
                }
                if (!quest.measuresLuck)
                    return {{Winnable, shortest, store.size()}};
            } else if (shortest.empty()) {
                const auto entry = store.add(state);
                if (store.size() > quest.mostPositions)
                    return {{Undecided, {}, store.size() - 1}};
                if (entry.isNew)
                    trails.push_back({number, move, share});
                else if (entry.number >= nextLayer)
                    trails[entry.number].luck += share;
            }
        }
    }
    return {{shortest.empty() ? Unwinnable : Winnable, shortest, store.size()}, luck};
}

} // namespace gridcade::daleks
