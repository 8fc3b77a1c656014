#include "core/daleks/analysis.h"

#include "core/daleks/solver/breadth_first.h"
#include "core/daleks/turn/referee.h"

namespace gridcade::daleks {
namespace {

std::vector<Move> survivableMoves(const Position& position)
{
    const auto source = movesFrom(position);
    std::vector<Move> moves;
    for (const Successor& successor : source->successors(source->start()))
        moves.push_back(successor.move);
    return moves;
}

std::optional<Need> needFor(Square square)
{
    switch (square) {
    case Square::Wall: return Need::Wall;
    case Square::Pile: return Need::Scrap;
    case Square::FastDalek: return Need::Darter;
    case Square::Railer: return Need::Railer;
    case Square::Bomber: return Need::Bomber;
    case Square::Dozer: return Need::Dozer;
    case Square::Foreman:
    case Square::DentedForeman:
    case Square::BareForeman: return Need::Foreman;
    default: return std::nullopt;
    }
}

std::optional<Need> needFor(Floor floor)
{
    switch (floor) {
    case Floor::Plain: return std::nullopt;
    case Floor::Pit: return Need::Pit;
    case Floor::Plate:
    case Floor::Gate: return Need::Gate;
    case Floor::Exit: return Need::Exit;
    default: return Need::Conveyor;
    }
}

/// Special robots become Snappers, and anything else is taken away.
Position without(Need need, Position position)
{
    if (need == Need::Blast)
        position.rules.blasts = 0;
    if (need == Need::Push)
        position.rules.pushPiles = false;
    Board& board = position.board;
    board.forEach([&](Cell cell, Square square) {
        if (needFor(square) == need)
            board[cell] = isDalek(square) ? Square::Dalek : Square::Floor;
        if (needFor(board.floorAt(cell)) == need)
            board.setFloor(cell, Floor::Plain);
    });
    return position;
}

bool winsExactly(const Position& start, const std::vector<Move>& moves)
{
    Referee referee(start);
    return std::ranges::all_of(moves, [&](Move move) { return referee.play(move) == Refusal::None; }) &&
           referee.outcome() == Outcome::Won;
}

/// Returns Winnable if the moves are still a shortest win on a changed board.
Solution::Verdict stillSolves(const Position& changed, const std::vector<Move>& moves, SearchOptions options,
                              std::int64_t& work)
{
    using enum Solution::Verdict;
    if (!winsExactly(changed, moves))
        return Unwinnable;
    options.mostMoves = static_cast<int>(moves.size()) - 1;
    if (options.mostMoves == 0)
        return Winnable;
    const auto source = movesFrom(changed);
    const Solution::Verdict shorter = searchBreadthFirst(*source, options).solution.verdict;
    work += source->work();
    if (shorter == Undecided)
        return Undecided;
    return shorter == Winnable ? Unwinnable : Winnable;
}

/// The higher this is after a move, the better the greedy player likes the move.
std::pair<std::int64_t, std::int64_t> greedFor(const Referee& referee, const std::vector<Cell>& exits)
{
    const Yard& yard = referee.yard();
    if (referee.outcome() == Outcome::Won)
        return {1, 0};
    std::int64_t nearest = INT64_MAX;
    for (const Cell cell : exits.empty() ? yard.robots() : exits)
        nearest = std::min(nearest, squaredLength(cell - yard.pip()));
    return {-std::ssize(yard.robots()), exits.empty() ? nearest : -nearest};
}

} // namespace

Analysis analyse(const Position& start, std::int64_t limit, const std::stop_token& stop)
{
    Analysis analysis{.solution = solve(start, limit, stop), .survivingMoves = survivableMoves(start)};
    const std::vector<Move>& moves = analysis.solution.moves;
    analysis.isComplete = analysis.solution.verdict != Solution::Verdict::Undecided;
    analysis.greedyWins = analysis.solution.verdict != Solution::Verdict::Unwinnable && greedyWins(start);
    if (moves.empty())
        return analysis;

    const auto firstMoves =
        firstMovesWithin(start, static_cast<int>(moves.size()) + slackOverPar, limit, stop);
    analysis.firstMoves = firstMoves.value_or(std::vector{moves.front()});
    analysis.isComplete = firstMoves.has_value();
    std::int64_t work = 0;
    for (std::size_t index = 0; index < needNames.size(); ++index) {
        const auto need = static_cast<Need>(index);
        const Position changed = without(need, start);
        if (changed == start)
            continue;
        const Solution::Verdict verdict =
            stillSolves(changed, moves, {.mostPositions = limit, .stop = stop}, work);
        if (verdict == Solution::Verdict::Undecided)
            analysis.isComplete = false;
        else
            (verdict == Solution::Verdict::Winnable ? analysis.needless : analysis.needs).push_back(need);
    }
    return analysis;
}

std::optional<std::vector<Move>> firstMovesWithin(const Position& start, int mostMoves, std::int64_t limit,
                                                  const std::stop_token& stop)
{
    std::vector<Move> winning;
    for (const Move move : survivableMoves(start)) {
        const Position next = play(start, move).value().after;
        const SearchOptions options{.mostMoves = mostMoves - 1, .mostPositions = limit, .stop = stop};
        const Solution::Verdict verdict = searchBreadthFirst(*movesFrom(next), options).solution.verdict;
        if (verdict == Solution::Verdict::Undecided)
            return std::nullopt;
        if (verdict == Solution::Verdict::Winnable)
            winning.push_back(move);
    }
    return winning;
}

void clearSquare(Board& board, Cell cell)
{
    if (board[cell] == Square::Floor || board[cell] == Square::Doctor)
        board.setFloor(cell, Floor::Plain);
    else
        board[cell] = Square::Floor;
}

std::vector<Cell> idleSquares(const Position& start, const Solution& solution, const std::stop_token& stop)
{
    std::vector<Cell> idle;
    std::int64_t work = 0;
    Position changed = start;
    start.board.forEach([&](Cell cell, Square square) {
        const bool isBare = square == Square::Floor || square == Square::Doctor;
        if ((isBare && start.board.floorAt(cell) == Floor::Plain) || work > mostSolverWork ||
            stop.stop_requested())
            return;
        changed.board = start.board;
        clearSquare(changed.board, cell);
        work += std::ssize(start.board.values()) * std::ssize(solution.moves);
        if (stillSolves(changed, solution.moves, {.mostWork = mostSolverWork - work, .stop = stop}, work) ==
            Solution::Verdict::Winnable)
            idle.push_back(cell);
    });
    return idle;
}

std::vector<Problem> adviceOn(const Setup& setup)
{
    constexpr std::int64_t quickLimit = 50'000;
    if (!problems(setup.board).empty() ||
        solve({setup.board, setup.rules}, quickLimit).verdict != Solution::Verdict::Unwinnable)
        return {};
    return {{setup.rules.teleports != 0 || setup.rules.safeTeleports != 0
                 ? Text::tr("The board cannot be won without a teleport.")
                 : Text::tr("The board cannot be won.")}};
}

bool greedyWins(const Position& start)
{
    // Round a wall it could run for ever.
    constexpr int mostGreedyMoves = 500;
    std::vector<Cell> exits;
    start.board.floor().forEach([&](Cell cell, Floor floor) {
        if (floor == Floor::Exit)
            exits.push_back(cell);
    });
    Referee referee(start);
    for (int made = 0; made < mostGreedyMoves && referee.outcome() == Outcome::Playing; ++made) {
        const Position before = referee.position();
        const std::vector<Move> moves = survivableMoves(before);
        if (moves.empty())
            return false;
        const Move best = std::ranges::max(moves, {}, [&](Move move) {
            referee.resume(before);
            referee.play(move);
            return greedFor(referee, exits);
        });
        referee.resume(before);
        referee.play(best);
    }
    return referee.outcome() == Outcome::Won;
}

} // namespace gridcade::daleks
