#pragma once

#include "core/grid/grid.h"
#include "core/grid/problem.h"

#include <string_view>

namespace gridcade::daleks {

/// What stands on a square. The robots are in the order of their catalogue.
enum class Square : std::uint8_t {
    Floor,
    Wall,
    Pile,
    Dalek,
    FastDalek,
    Railer,
    Bomber,
    Dozer,
    Foreman,
    DentedForeman,
    BareForeman,
    Doctor,
    DeadDoctor
};
/// The letters are in Square's order. The last one, a dead Doctor, never appears in a level file.
constexpr std::string_view squareLetters = ".#*DFRBZKLM@X";
constexpr std::string_view livingSquareLetters = squareLetters.substr(0, squareLetters.size() - 1);

/// What lies under whatever stands on a square. The belts are in the order of fourWays.
enum class Floor : std::uint8_t { Plain, Pit, Plate, Gate, Exit, BeltNorth, BeltEast, BeltSouth, BeltWest };
constexpr std::string_view floorLetters = ".OPGE^>v<";

enum class Goal : std::uint8_t { Wreck, Exit, Survive };
constexpr std::array<std::string_view, 3> goalNames{"wreck", "exit", "survive"};

constexpr int largestBoardSide = 256;
constexpr int mostTurnsToLast = 999;

constexpr bool isDalek(Square square)
{
    return square >= Square::Dalek && square < Square::Doctor;
}

constexpr bool isBelt(Floor floor)
{
    return floor >= Floor::BeltNorth;
}

/// The floor must be a belt.
constexpr Cell wayOf(Floor belt)
{
    return fourWays[static_cast<std::size_t>(belt) - static_cast<std::size_t>(Floor::BeltNorth)];
}

/// `way` is one of the four ways.
Floor beltToward(Cell way);

/// The grid of what stands on each square, with the floor under it and the goal.
class Board : public Grid<Square> {
public:
    using Grid::Grid;
    Board(Grid<Square> pieces, Grid<Floor> floorUnderThem);

    /// The square must be on the board.
    Floor floorAt(Cell cell) const { return m_floor.values().empty() ? Floor::Plain : m_floor[cell]; }
    void setFloor(Cell cell, Floor floor);
    /// Returns a grid of the board's size, or an empty one if no floor was ever laid.
    const Grid<Floor>& floor() const { return m_floor; }
    bool hasFloorPieces() const;

    /// Returns a copy of `area`, with bare floor where that reaches past the edges.
    Board resized(const Rect& area) const;

    bool operator==(const Board& other) const;

    Goal goal = Goal::Wreck;
    /// This counts only if the goal is to survive.
    int turnsToLast = 10;

private:
    Grid<Floor> m_floor;
};

int countDaleks(const Board& board);
/// Finds the Doctor, alive or dead. If there are several, returns the first.
std::optional<Cell> findDoctor(const Board& board);
/// Returns whether the board has only walls, scrap, Snappers and Darters, all to be wrecked. Such a board is
/// stored in version 1 of the format, and has a faster solver.
bool isPlain(const Board& board);

/// Returns the squares of the plates and the gates.
std::vector<Cell> switchesOf(const Board& board);
/// All gates are open while anything stands on a plate, or in a gate.
bool areGatesOpen(const Board& board, const std::vector<Cell>& switches);

/// Returns no problems if there is exactly one Doctor, which is all that the rules need.
std::vector<Problem> doctorProblems(const Board& board);
std::vector<Problem> problems(const Board& board);

} // namespace gridcade::daleks
