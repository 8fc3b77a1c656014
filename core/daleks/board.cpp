#include "core/daleks/board.h"

#include "core/base/error.h"

namespace gridcade::daleks {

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
    if (countDaleks(board) == 0)
        found.push_back({Text::tr("The board has no robots.")});
    return found;
}

} // namespace gridcade::daleks
