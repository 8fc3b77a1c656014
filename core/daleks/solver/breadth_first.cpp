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
struct Origin {
    int parent;
    Move move;
    /// The chance that a player who picks evenly among the moves he survives gets here in the fewest moves.
    double chance;
};

std::vector<Move> movesTo(int number, const std::deque<Origin>& origins)
{
    std::vector<Move> moves;
    for (; number != 0; number = origins[number].parent)
        moves.push_back(origins[number].move);
    std::ranges::reverse(moves);
    return moves;
}

} // namespace

SearchResult searchBreadthFirst(MoveSource& source, const SearchOptions& options)
{
    using enum Solution::Verdict;
    if (source.robotsLeft(source.start()) <= options.daleksLeft)
        return {{Winnable, {}, 1}, 1};

    StateStore store;
    store.add(source.start());
    std::deque<Origin> origins{{0, Move::Stay, 1}};
    const std::int64_t workLimit = source.work() + options.mostWork;
    const auto undecided = [&] { return SearchResult{{Undecided, {}, store.size()}}; };

    std::vector<Move> shortest;
    double chance = 0;
    for (int number = 0, nextLayer = 1, depth = 1; number < store.size(); ++number) {
        if (number == nextLayer) {
            ++depth;
            if (!shortest.empty() || depth > options.mostMoves)
                break;
            nextLayer = store.size();
        }
        if (source.work() > workLimit || store.bytes() > mostSolverBytes || options.stop.stop_requested())
            return undecided();

        const auto successors = source.successors(store[number]);
        for (const auto& [move, state] : successors) {
            const double share = origins[number].chance / static_cast<double>(successors.size());
            if (source.robotsLeft(state) <= options.daleksLeft) {
                chance += share;
                if (shortest.empty()) {
                    shortest = movesTo(number, origins);
                    shortest.push_back(move);
                }
                if (!options.measuresChance)
                    return {{Winnable, shortest, store.size()}};
            } else if (shortest.empty() && depth < options.mostMoves) {
                const auto entry = store.add(state);
                if (store.size() > options.mostPositions)
                    return {{Undecided, {}, store.size() - 1}};
                if (entry.isNew)
                    origins.push_back({number, move, share});
                else if (entry.number >= nextLayer)
                    origins[entry.number].chance += share;
            }
        }
    }
    return {{shortest.empty() ? Unwinnable : Winnable, shortest, store.size()}, chance};
}

} // namespace gridcade::daleks
