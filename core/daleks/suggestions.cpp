#include "core/daleks/suggestions.h"

#include "core/daleks/solver/breadth_first.h"

namespace gridcade::daleks {
namespace {

std::vector<Suggestion> smallChangesTo(const Board& board)
{
    using enum Suggestion::Kind;
    const auto isBare = [&](Cell cell) {
        return board.valueOr(cell, Square::Wall) == Square::Floor && board.floorAt(cell) == Floor::Plain;
    };
    std::vector<Suggestion> changes;
    board.forEach([&](Cell cell, Square square) {
        if (isBare(cell)) {
            for (const Square piece : {Square::Wall, Square::Dalek})
                changes.push_back({Add, piece, cell, cell});
            return;
        }
        if (square != Square::Doctor)
            changes.push_back({Remove, square, cell, cell});
        for (const Cell way : fourWays) {
            if (square > Square::Wall && isBare(cell + way))
                changes.push_back({Suggestion::Kind::Move, square, cell, cell + way});
        }
    });
    const Cell pip = findDoctor(board).value_or(Cell{});
    std::ranges::stable_sort(changes, {}, [pip](const Suggestion& change) {
        return std::pair(change.kind == Add, stepsBetween(change.from, pip));
    });
    return changes;
}

/// The lower this is, the tighter the puzzle.
std::tuple<bool, int, int, int> loosenessOf(const Suggestion& board)
{
    // A board with a single move that survives is tight only by leaving nothing to think about.
    constexpr int enoughChoices = 4;
    return {board.greedyWins, std::max(0, enoughChoices - board.survivingMoves), board.firstMoves,
            -board.par};
}

/// Fills in what comes of a change, and returns whether the board can then be won.
bool measure(const Position& position, Suggestion& change, std::int64_t& work, const std::stop_token& stop)
{
    constexpr std::int64_t mostPositions = 60'000;
    work += std::ssize(position.board.values()) * 100;
    if (!problems(position.board).empty())
        return false;
    const auto source = movesFrom(position);
    const Solution solution =
        searchBreadthFirst(*source, {.mostPositions = mostPositions, .stop = stop}).solution;
    work += source->work();
    if (solution.moves.empty())
        return false;
    change.par = static_cast<int>(solution.moves.size());
    change.survivingMoves = static_cast<int>(source->successors(source->start()).size());
    change.greedyWins = greedyWins(position);
    const auto firstMoves = firstMovesWithin(position, change.par + slackOverPar, mostPositions, stop);
    work += source->work() * change.survivingMoves;
    change.firstMoves = firstMoves ? static_cast<int>(firstMoves->size()) : 0;
    return firstMoves.has_value();
}

} // namespace

void Suggestion::applyTo(Board& board) const
{
    if (kind == Kind::Remove)
        clearSquare(board, from);
    if (kind == Kind::Move)
        board[from] = Square::Floor;
    if (kind != Kind::Remove)
        board[to] = piece;
}

std::vector<Suggestion> suggestChanges(const Position& start, const std::stop_token& stop)
{
    constexpr std::size_t mostSuggested = 4;
    constexpr std::int64_t mostSuggestingWork = 3 * mostSolverWork;
    std::int64_t work = 0;
    Suggestion asItIs;
    const bool isWinnable = measure(start, asItIs, work, stop);

    std::vector<Suggestion> better;
    Position changed = start;
    for (Suggestion change : smallChangesTo(start.board)) {
        if (work > mostSuggestingWork || stop.stop_requested())
            break;
        changed.board = start.board;
        change.applyTo(changed.board);
        // A much shorter win has lost the designer's idea.
        if (measure(changed, change, work, stop) &&
            (!isWinnable || (change.par + 1 >= asItIs.par && loosenessOf(change) < loosenessOf(asItIs))))
            better.push_back(change);
    }
    std::ranges::stable_sort(better, {}, loosenessOf);
    better.resize(std::min(better.size(), mostSuggested));
    return better;
}

} // namespace gridcade::daleks
