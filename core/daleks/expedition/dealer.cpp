// Like a fair board, an expedition's board is found and not built: each yard has its own way to scatter a
// floor and robots, and the solver picks, of many such deals, the one nearest to the difficulty that is
// wanted.
#include "core/daleks/expedition/dealer.h"

#include "core/daleks/analysis.h"
#include "core/daleks/difficulty.h"
#include "core/daleks/expedition/expedition.h"
#include "core/daleks/solver/breadth_first.h"

namespace gridcade::daleks {
namespace {

/// What one board is made of.
struct Makings {
    Goal goal;
    /// These are the letters of the robots at the first grade. Each further grade adds two.
    std::string_view robots;
    int difficulty;
};

constexpr std::array<Makings, expeditionLength> allMakings{{
    {Goal::Wreck, "DDDD", 80},
    {Goal::Wreck, "DDDDRR", 115},
    {Goal::Exit, "DDDDRRRF", 240},
    {Goal::Wreck, "DDDDDRRF", 150},
    {Goal::Wreck, "DDDDDRRF", 0},
    {Goal::Wreck, "DDDDDRBB", 140},
    {Goal::Survive, "DDDDRRRRBFF", 150},
    {Goal::Wreck, "DDDDRRRBBF", 180},
    {Goal::Exit, "DDDRRRRBBFF", 260},
    {Goal::Wreck, "DDDDRRBBFF", 0},
    {Goal::Wreck, "DDDDRRZZ", 180},
    {Goal::Exit, "DDDRRRZZZF", 280},
    {Goal::Survive, "DDDRRRBZZZFF", 170},
    {Goal::Wreck, "DDDRRRBZZFF", 220},
    {Goal::Wreck, "DDDRRRBZZFF", 0},
    {Goal::Wreck, "KDDDRRRBZZF", 250},
}};

constexpr int lastIndex = expeditionSide - 1;

class Deal {
public:
    Deal(int number, int grade, Random& random);

    const Board& board() const { return m_board; }

private:
    Cell anySquare(int margin)
    {
        return {m_random.between(margin, lastIndex - margin), m_random.between(margin, lastIndex - margin)};
    }
    bool isFree(Cell cell) const
    {
        return m_board.contains(cell) && m_board[cell] == Square::Floor &&
               m_board.floorAt(cell) == Floor::Plain;
    }
    Cell freeSquare(int margin, int leastFromPip);
    void addWall();
    void addBelt();
    void addFence();
    void layFloor(int number);

    Random& m_random;
    Board m_board{expeditionSide, expeditionSide};
    Cell m_pip;
};

Deal::Deal(int number, int grade, Random& random) : m_random(random)
{
    constexpr int turnsToLast = 12;
    const Makings& makings = allMakings[number - 1];
    m_board.goal = makings.goal;
    m_board.turnsToLast = turnsToLast;
    if (makings.goal == Goal::Exit) {
        m_pip = {m_random.between(2, lastIndex - 2), lastIndex - 1};
        m_board.setFloor({m_random.between(1, lastIndex - 1), 0}, Floor::Exit);
    } else {
        m_pip = anySquare(4);
    }
    m_board[m_pip] = Square::Doctor;
    layFloor(number);
    constexpr std::array<std::string_view, hardestGrade> addedByGrade{"", "RF", "RFRF"};
    for (const char letter : std::string(makings.robots) + std::string(addedByGrade[grade - 1])) {
        const auto robot = static_cast<Square>(squareLetters.find(letter));
        // No robot starts within a turn of Pip, so that his first move is a choice.
        m_board[freeSquare(0, specOf(robot).speed + 1)] = robot;
    }
}

Cell Deal::freeSquare(int margin, int leastFromPip)
{
    Cell cell = anySquare(margin);
    while (!isFree(cell) || stepsBetween(cell, m_pip) < leastFromPip)
        cell = anySquare(margin);
    return cell;
}

void Deal::addWall()
{
    const Cell way = m_random.percent(50) ? Cell{1, 0} : Cell{0, 1};
    Cell cell = freeSquare(1, 2);
    for (int length = m_random.between(2, 3); length > 0 && isFree(cell); --length, cell = cell + way)
        m_board[cell] = Square::Wall;
}

void Deal::addBelt()
{
    Cell cell = freeSquare(1, 1);
    const Cell toMiddle = signs(Cell{lastIndex, lastIndex} - cell * 2 + Cell{1, 1});
    const Cell way = m_random.percent(50) ? Cell{toMiddle.x, 0} : Cell{0, toMiddle.y};
    for (int length = m_random.between(4, 6); length > 0 && isFree(cell); --length, cell = cell + way)
        m_board.setFloor(cell, beltToward(way));
}

/// Lays a wall across the upper yard, with a gate and a gap in it, and puts the gate's plates on either side.
void Deal::addFence()
{
    constexpr int row = 3;
    const int gate = m_random.between(3, lastIndex - 4);
    const int gap = m_random.percent(50) ? 0 : lastIndex;
    for (int x = 0; x <= lastIndex; ++x) {
        if (x == gate || x == gate + 1)
            m_board.setFloor({x, row}, Floor::Gate);
        else if (x != gap)
            m_board[{x, row}] = Square::Wall;
    }
    for (int plates = 0; plates < 2; ++plates)
        m_board.setFloor(freeSquare(1, 1), Floor::Plate);
}

void Deal::layFloor(int number)
{
    if (number == expeditionLength) {
        addWall();
        addBelt();
        m_board[freeSquare(2, 2)] = Square::Pile;
        return;
    }
    switch (yardOf(number)) {
    case 0:
        for (int pits = number < 3 ? 3 : 2; pits > 0; --pits)
            m_board.setFloor(freeSquare(1, 1), Floor::Pit);
        addWall();
        break;
    case 1:
        for (int belts = 0; belts < 3; ++belts)
            addBelt();
        m_board[freeSquare(1, 2)] = Square::Pile;
        break;
    default:
        addFence();
        for (int piles = 0; piles < 2; ++piles)
            m_board[freeSquare(1, 2)] = Square::Pile;
    }
}

constexpr Rules onFoot{.blasts = 0, .teleports = 0};
constexpr std::int64_t workPerExpeditionDeal = 12'000'000;

bool isWonLazily(const Board& board)
{
    const Position start{board, onFoot};
    return play(start, Move::LastStand).value().after.outcome() == Outcome::Won || greedyWins(start);
}

/// Returns whether the board takes one Hop, and leaves the player a few moves to see that coming.
bool takesOneHop(const Board& board)
{
    constexpr std::int64_t fewestPositions = 30;
    const Position walking{board, onFoot};
    const Solution walk =
        searchBreadthFirst(*movesFrom(walking), {.mostWork = workPerExpeditionDeal / 8}).solution;
    if (walk.verdict != Solution::Verdict::Unwinnable || walk.positions < fewestPositions)
        return false;
    // Pip may earn a second Hop on the way, which anyone who plays the same line earns too.
    const Position hopping{
        .board = board, .rules = onFoot, .gear = {{Gadget::Hop}, specOf(Gadget::Hop).cost}};
    return !searchBreadthFirst(*movesFrom(hopping), {.mostWork = workPerExpeditionDeal})
                .solution.moves.empty();
}

} // namespace

Board expeditionBoard(int number, int grade, Random& random)
{
    constexpr int harderByGrade = 45;
    constexpr int closeEnough = 12;
    constexpr std::int64_t workPerExpeditionBoard = 5 * workPerExpeditionDeal;
    constexpr std::int64_t workToDeal = 5'000;
    if (needsHop(number)) {
        while (true) {
            if (const Deal deal(number, grade, random); takesOneHop(deal.board()))
                return deal.board();
        }
    }

    const int wanted = allMakings[number - 1].difficulty + harderByGrade * (grade - 1);
    Board best;
    std::optional<int> bestMiss;
    for (std::int64_t work = 0; !bestMiss || (*bestMiss > closeEnough && work < workPerExpeditionBoard);) {
        const Deal deal(number, grade, random);
        const Rating rating =
            isWonLazily(deal.board()) ? Rating() : rate(deal.board(), onFoot, workPerExpeditionDeal);
        work += workToDeal + rating.work;
        const int miss = std::abs(rating.difficulty - wanted);
        if (rating.par > 0 && (!bestMiss || miss < *bestMiss)) {
            best = deal.board();
            bestMiss = miss;
        }
    }
    return best;
}

} // namespace gridcade::daleks
