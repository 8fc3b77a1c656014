// The player remembers nothing between moves, so each way of choosing must make progress by itself.
//
// On an open board any walk does: a Dalek never falls behind along either axis, and keeps its distance only
// while the Doctor runs straight away from it, which the edge soon stops. There the beam search is free to
// pick any line. Round a wall he could run for ever, so there he follows only shortest lines, to a win or
// failing that to the next wreck, and otherwise stands still until he has to teleport.

#include "core/daleks/player.h"

#include "core/daleks/expedition/expedition.h"
#include "core/daleks/expedition/explorer.h"
#include "core/daleks/generator.h"
#include "core/daleks/solver/beam.h"
#include "core/daleks/solver/breadth_first.h"
#include "core/daleks/turn/route_field.h"

namespace gridcade::daleks {
namespace {

constexpr std::int64_t leastSearchWork = 2 * mostFairBoardWork;
/// A large board needs more work, just to find the routes round its walls.
constexpr std::int64_t searchWorkPerSquare = 400;

std::int64_t searchWork(const Board& board)
{
    return std::max(leastSearchWork, searchWorkPerSquare * std::ssize(board.values()));
}

/// Returns the state after staying, unless staying kills the Doctor or changes nothing.
std::optional<State> afterWaiting(MoveGenerator& moveGenerator, State from)
{
    const auto successors = moveGenerator.successors(from);
    if (successors.empty() || successors.front().move != Move::Stay ||
        std::ranges::equal(successors.front().state.words(), from.words()))
        return std::nullopt;
    return successors.front().state;
}

bool lastStandWins(MoveGenerator& moveGenerator)
{
    // The real last stand goes over the whole board every turn, so a very long one is better played as stays.
    constexpr int longestStand = 2 * largestBoardSide;
    const std::int64_t workLimit = moveGenerator.work() + searchWork(moveGenerator.board());
    std::vector<PackedCell> words;
    State state = moveGenerator.start();
    for (int turn = 0; turn < longestStand && state.dalekCount() > 0 && moveGenerator.work() < workLimit;
         ++turn) {
        const auto next = afterWaiting(moveGenerator, state);
        if (!next)
            return false;
        words.assign(next->words().begin(), next->words().end());
        state = State(words);
    }
    return state.dalekCount() == 0;
}

std::optional<Move> firstMoveTowardFewerDaleks(MoveGenerator& moveGenerator, int daleksLeft)
{
    const SearchOptions options{.daleksLeft = daleksLeft, .mostWork = searchWork(moveGenerator.board())};
    const std::vector<Move> moves = searchBreadthFirst(moveGenerator, options).solution.moves;
    return moves.empty() ? std::nullopt : std::optional(moves.front());
}

std::optional<Move> walkAmongWalls(MoveGenerator& moveGenerator)
{
    const auto move = firstMoveTowardFewerDaleks(moveGenerator, moveGenerator.start().dalekCount() - 1);
    if (move)
        return move;
    return afterWaiting(moveGenerator, moveGenerator.start()) ? std::optional(Move::Stay) : std::nullopt;
}

Move escape(const Board& board, const Rules& rules)
{
    // Whether a teleport is allowed does not depend on where it lands, so any random numbers will do.
    const Position trial{board, rules};
    // With nothing to wreck the last Dalek on, endless safe teleports would make an endless game.
    const bool hopeless = rules.safeTeleports == unlimited && countDaleks(board) == 1 &&
                          std::ranges::count(board.values(), Square::Pile) == 0;
    if (!hopeless && play(trial, Move::SafeTeleport))
        return Move::SafeTeleport;
    return play(trial, Move::Teleport) ? Move::Teleport : Move::Stay;
}

/// On a board with the newer pieces it follows a shortest win, and without one it only looks a little ahead.
Move chooseAmongAllPieces(const Position& position)
{
    constexpr std::int64_t mostWork = mostSolverWork / 4;
    const std::vector<Move> win =
        searchBreadthFirst(*movesFrom(position), {.mostWork = mostWork}).solution.moves;
    if (!win.empty())
        return win.front();
    return safeSteps(position).empty() ? escape(position.board, position.rules) : exploringMove(position);
}

} // namespace

Move chooseMove(const Game& game)
{
    const Position& position = game.position();
    if (position.gear.found.empty() || position.outcome() != Outcome::Playing)
        return chooseMove(position);
    return exploringMove(position, energyToKeep(position.gear, game.boardNumber()));
}

Move chooseMove(const Position& position)
{
    if (position.outcome() != Outcome::Playing)
        return Move::Stay;
    if (!isPlain(position.board))
        return chooseAmongAllPieces(position);
    const Board& board = position.board;
    const Rules& rules = position.rules;
    MoveGenerator moveGenerator(board, rules);
    if (lastStandWins(moveGenerator))
        return Move::LastStand;

    const bool walled = hasWalls(board);
    std::optional<Move> move;
    if (walled || rules.teleports == 0)
        move = firstMoveTowardFewerDaleks(moveGenerator, 0);
    if (!move)
        move = walled ? walkAmongWalls(moveGenerator) : searchBeam(moveGenerator, searchWork(board));
    return move ? *move : escape(board, rules);
}

} // namespace gridcade::daleks
