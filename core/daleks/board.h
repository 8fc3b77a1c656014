#pragma once

#include "core/grid/grid.h"
#include "core/grid/problem.h"

#include <string_view>

namespace gridcade::daleks {

enum class Square : std::uint8_t { Floor, Wall, Pile, Dalek, FastDalek, Doctor, DeadDoctor };

/// In Square's order. The last never stands in a level file.
constexpr std::string_view squareLetters = ".#*DF@X";
constexpr std::string_view livingSquareLetters = squareLetters.substr(0, squareLetters.size() - 1);
constexpr int largestBoardSide = 256;

using Board = Grid<Square>;

constexpr bool isDalek(Square square)
{
    return square == Square::Dalek || square == Square::FastDalek;
}

int countDaleks(const Board& board);
/// Alive or dead; the first, if there are several.
std::optional<Cell> findDoctor(const Board& board);

/// Empty when there is exactly one Doctor, which is all that the rules need.
std::vector<Problem> doctorProblems(const Board& board);
std::vector<Problem> problems(const Board& board);

} // namespace gridcade::daleks
