#pragma once

#include "core/grid/grid.h"
#include "core/grid/problem.h"

#include <string_view>

namespace gridcade::daleks {

enum class Square : std::uint8_t { Floor, Wall, Pile, Dalek, FastDalek, Doctor, DeadDoctor };

/// The letters are in Square's order. The last one, a dead Doctor, never appears in a level file.
constexpr std::string_view squareLetters = ".#*DF@X";
constexpr std::string_view livingSquareLetters = squareLetters.substr(0, squareLetters.size() - 1);
constexpr int largestBoardSide = 256;

using Board = Grid<Square>;

constexpr bool isDalek(Square square)
{
    return square == Square::Dalek || square == Square::FastDalek;
}

int countDaleks(const Board& board);
/// Finds the Doctor, alive or dead. If there are several, returns the first.
std::optional<Cell> findDoctor(const Board& board);

/// Returns no problems if there is exactly one Doctor, which is all that the rules need.
std::vector<Problem> doctorProblems(const Board& board);
std::vector<Problem> problems(const Board& board);

} // namespace gridcade::daleks
