// A fair board is found, not built: deal a random board, have the solver rate it, and keep the winnable one
// nearest to the difficulty that its number calls for. Most deals are lost within a few moves, which makes
// them cheap to reject. The search ends at a near enough board or when its work is spent; a clock would make
// the same seed deal different boards on different machines.

#include "core/daleks/generator.h"

#include "core/daleks/difficulty.h"

namespace gridcade::daleks {
namespace {

constexpr Rules walkingOnly{.blasts = 0, .teleports = 0};
constexpr std::int64_t workPerBoard = 8'000'000;
constexpr std::int64_t workPerDeal = 1'000;
constexpr int nearEnough = 6;

struct Recipe {
    int daleks;
    int fastAmongThem;
    int walls;
    int difficulty;
};

Recipe recipeFor(int number)
{
    const int stage = std::clamp(number, 1, hardestFairBoard);
    return {.daleks = 3 + stage,
            .fastAmongThem = std::max(0, (stage - 3) / 4),
            .walls = stage < 4 ? 0 : 1 + stage / 6,
            .difficulty = 80 + 8 * stage};
}

/// Adds a short straight wall and its twin across the centre. The symmetry keeps the yard from looking
/// littered.
void addWalls(Board& board, Random& random)
{
    const Cell way = random.percent(50) ? Cell{1, 0} : Cell{0, 1};
    const Cell first{random.between(1, fairBoardSide - 4), random.between(1, fairBoardSide - 4)};
    for (int i = random.between(1, 2); i >= 0; --i) {
        const Cell cell = first + way * i;
        board[cell] = Square::Wall;
        board[board.bounds().bottomRight() - cell] = Square::Wall;
    }
}

Board deal(const Recipe& recipe, Random& random)
{
    constexpr Cell centre{fairBoardSide / 2, fairBoardSide / 2};
    Board board(fairBoardSide, fairBoardSide);
    for (int i = 0; i < recipe.walls; ++i)
        addWalls(board, random);
    board[centre] = Square::Doctor;
    for (int placed = 0; placed < recipe.daleks;) {
        const Cell cell{random.below(fairBoardSide), random.below(fairBoardSide)};
        const bool fast = placed < recipe.fastAmongThem;
        // No Dalek starts within a turn of the Doctor, so that his first move is a choice.
        if (board[cell] == Square::Floor && stepsBetween(cell, centre) > (fast ? 2 : 1)) {
            board[cell] = fast ? Square::FastDalek : Square::Dalek;
            ++placed;
        }
    }
    return board;
}

} // namespace

Board fairBoard(int number, Random& random)
{
    const Recipe recipe = recipeFor(number);
    Board best;
    std::optional<int> bestMiss;
    for (std::int64_t work = 0; !bestMiss || (*bestMiss > nearEnough && work < workPerBoard);) {
        Board board = deal(recipe, random);
        const Rating rating = rate(board, walkingOnly, mostFairBoardWork);
        work += workPerDeal + rating.work;
        const int miss = std::abs(rating.difficulty - recipe.difficulty);
        if (rating.par > 0 && (!bestMiss || miss < *bestMiss)) {
            best = std::move(board);
            bestMiss = miss;
        }
    }
    return best;
}

} // namespace gridcade::daleks
