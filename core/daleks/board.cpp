#include "core/daleks/board.h"

#include "core/base/error.h"

namespace gridcade::daleks {
namespace {

std::optional<Cell> findFloor(const Board& board, Floor floor)
{
    const std::vector<Floor>& all = board.floor().values();
    const auto index = std::ranges::find(all, floor) - all.begin();
    if (index == std::ssize(all))
        return std::nullopt;
    return Cell{index % board.width(), index / board.width()};
}

std::vector<Problem> floorProblems(const Board& board)
{
    std::vector<Problem> found;
    if (const auto gate = findFloor(board, Floor::Gate); gate && !findFloor(board, Floor::Plate))
        found.push_back({Text::tr("There is a gate, but no plate to open it."), gate});
    const auto exit = findFloor(board, Floor::Exit);
    if (board.goal == Goal::Exit && !exit)
        found.push_back({Text::tr("The goal is to reach the exit, but the board has no exit.")});
    if (board.goal != Goal::Exit && exit)
        found.push_back({Text::tr("There is an exit, but the goal is not to reach it."), exit});

    std::optional<Problem> misplaced;
    board.floor().forEach([&](Cell cell, Floor floor) {
        if (misplaced || floor == Floor::Plain || board[cell] == Square::Floor)
            return;
        if (floor == Floor::Pit)
            misplaced = {Text::tr("Something starts on a pit."), cell};
        else if (board[cell] == Square::Wall)
            misplaced = {Text::tr("A wall stands on a piece of the floor."), cell};
        else if (floor == Floor::Exit && board[cell] == Square::Doctor)
            misplaced = {Text::tr("Pip starts on the exit."), cell};
    });
    if (misplaced)
        found.push_back(*misplaced);
    return found;
}

} // namespace

Floor beltToward(Cell way)
{
    return static_cast<Floor>(static_cast<int>(Floor::BeltNorth) +
                              (std::ranges::find(fourWays, way) - fourWays.begin()));
}

Board::Board(Grid<Square> pieces, Grid<Floor> floorUnderThem)
    : Grid(std::move(pieces)), m_floor(std::move(floorUnderThem))
{
}

void Board::setFloor(Cell cell, Floor floor)
{
    if (floor == floorAt(cell))
        return;
    if (m_floor.values().empty())
        m_floor = {width(), height()};
    m_floor[cell] = floor;
}

bool Board::hasFloorPieces() const
{
    return std::ranges::any_of(m_floor.values(), [](Floor floor) { return floor != Floor::Plain; });
}

Board Board::resized(const Rect& area) const
{
    Board part(cut(area, Square::Floor), hasFloorPieces() ? m_floor.cut(area, Floor::Plain) : Grid<Floor>());
    part.goal = goal;
    part.turnsToLast = turnsToLast;
    return part;
}

bool Board::operator==(const Board& other) const
{
    const bool hasSameGoal =
        goal == other.goal && (goal != Goal::Survive || turnsToLast == other.turnsToLast);
    return hasSameGoal && Grid::operator==(other) &&
           (m_floor == other.m_floor || (!hasFloorPieces() && !other.hasFloorPieces()));
}

int countDaleks(const Board& board)
{
    return static_cast<int>(std::ranges::count_if(board.values(), isDalek));
}

std::optional<Cell> findDoctor(const Board& board)
{
    const auto found = std::ranges::find_if(board.values(), [](Square square) {
        return square == Square::Doctor || square == Square::DeadDoctor;
    });
    if (found == board.values().end())
        return std::nullopt;
    const auto index = found - board.values().begin();
    return Cell{index % board.width(), index / board.width()};
}

bool isPlain(const Board& board)
{
    const auto isNewRobot = [](Square square) { return isDalek(square) && square > Square::FastDalek; };
    return board.goal == Goal::Wreck && !board.hasFloorPieces() &&
           std::ranges::none_of(board.values(), isNewRobot);
}

std::vector<Cell> switchesOf(const Board& board)
{
    std::vector<Cell> switches;
    board.floor().forEach([&](Cell cell, Floor floor) {
        if (floor == Floor::Plate || floor == Floor::Gate)
            switches.push_back(cell);
    });
    return switches;
}

bool areGatesOpen(const Board& board, const std::vector<Cell>& switches)
{
    return std::ranges::any_of(switches, [&](Cell cell) { return board[cell] != Square::Floor; });
}

std::vector<Problem> doctorProblems(const Board& board)
{
    std::vector<Cell> doctors;
    board.forEach([&](Cell cell, Square square) {
        if (square == Square::Doctor)
            doctors.push_back(cell);
    });
    if (doctors.empty())
        return {{Text::tr("Pip is not on the board.")}};
    if (doctors.size() > 1)
        return {{Text::tr("Pip is on the board %1 times, and must be there once.").arg(doctors.size()),
                 doctors[1]}};
    return {};
}

std::vector<Problem> problems(const Board& board)
{
    auto found = doctorProblems(board);
    if (countDaleks(board) == 0 && board.goal != Goal::Exit)
        found.push_back({Text::tr("The board has no robots.")});
    std::ranges::copy(floorProblems(board), std::back_inserter(found));
    return found;
}

} // namespace gridcade::daleks
