#include "core/daleks/chase.h"

namespace gridcade::daleks {
namespace {

/// Returns where a Dalek two squares from the Doctor steps, if that brings it next to him.
std::optional<Cell> stepBeside(const Board& board, Cell from, Cell doctor)
{
    std::optional<Cell> best;
    for (const Cell way : eightWays) {
        const Cell cell = from + way;
        if (stepsBetween(cell, doctor) == 1 && board.valueOr(cell, Square::Wall) != Square::Wall &&
            (!best || squaredLength(cell - doctor) < squaredLength(*best - doctor)))
            best = cell;
    }
    return best;
}

template <typename Test>
int countWithin(const Board& board, Cell centre, int reach, Test test)
{
    const Rect area = Rect::around(centre, reach).intersected(board.bounds());
    int count = 0;
    for (std::int64_t y = area.top; y <= area.bottom; ++y) {
        for (std::int64_t x = area.left; x <= area.right; ++x)
            count += isDalek(board[{x, y}]) && test(Cell{x, y}) ? 1 : 0;
    }
    return count;
}

} // namespace

Chase::Chase(const Board& board, Cell doctor) : m_doctor(doctor)
{
    if (hasWalls(board))
        m_routes.emplace(board, doctor);
}

Cell Chase::nextSquare(Cell from) const
{
    if (!m_routes)
        return from + signs(m_doctor - from);
    const int way = m_routes->wayFrom(from);
    return way == RouteField::noWay ? from : from + eightWays[way];
}

Beat Chase::step(const Board& board, bool onlyFast) const
{
    Beat beat{.kind = Beat::Kind::Chase};
    std::vector<Beat::Motion> everyone;
    everyone.reserve(countDaleks(board));
    Grid<std::uint8_t> arrivals(board.width(), board.height());
    board.forEach([&](Cell cell, Square square) {
        if (!isDalek(square))
            return;
        const Cell to = onlyFast && !isFast(square) ? cell : nextSquare(cell);
        everyone.push_back({square, cell, to});
        ++arrivals[to];
    });

    beat.motions.reserve(everyone.size());
    // A square is marked once its crash is listed, so that several Daleks make only one.
    constexpr std::uint8_t reported = 0xFF;
    for (const Beat::Motion& motion : everyone) {
        if (motion.to != motion.from)
            beat.motions.push_back(motion);
        const bool caught = motion.to == m_doctor;
        if (!caught && arrivals[motion.to] == 1 && board[motion.to] != Square::Pile)
            continue;
        if (!caught)
            beat.destroy(motion.piece);
        if (arrivals[motion.to] != reported)
            beat.crashes.push_back({motion.to, caught ? Square::DeadDoctor : Square::Pile});
        arrivals[motion.to] = reported;
    }
    return beat;
}

bool survivesAt(const Board& board, Cell doctor)
{
    if (countWithin(board, doctor, 1, [](Cell) { return true; }) > 0)
        return false;
    // The only other danger is a fast Dalek two steps away, unless its first step wrecks it.
    const auto reachesHim = [&](Cell from) {
        const auto to = isFast(board[from]) ? stepBeside(board, from, doctor) : std::nullopt;
        if (!to || board[*to] == Square::Pile)
            return false;
        return countWithin(board, *to, 1,
                           [&](Cell other) { return stepBeside(board, other, doctor) == to; }) == 1;
    };
    return countWithin(board, doctor, 2, reachesHim) == 0;
}

} // namespace gridcade::daleks
