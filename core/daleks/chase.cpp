#include "core/daleks/chase.h"

namespace gridcade::daleks {
namespace {

constexpr int noRoute = -1;

} // namespace

Chase::Chase(const Board& board, Cell doctor) : m_doctor(doctor)
{
    if (std::ranges::find(board.values(), Square::Wall) == board.values().end())
        return;
    m_steps = Grid<int>(board.width(), board.height(), noRoute);
    m_steps[doctor] = 0;
    std::vector<Cell> reached{doctor};
    for (std::size_t next = 0; next < reached.size(); ++next) {
        const Cell from = reached[next];
        for (const Cell way : eightWays) {
            const Cell cell = from + way;
            if (board.valueOr(cell, Square::Wall) != Square::Wall && m_steps[cell] == noRoute) {
                m_steps[cell] = m_steps[from] + 1;
                reached.push_back(cell);
            }
        }
    }
}

Cell Chase::nextSquare(Cell from) const
{
    if (m_steps.width() == 0)
        return from + signs(m_doctor - from);
    Cell best = from;
    for (const Cell way : eightWays) {
        const Cell cell = from + way;
        if (m_steps.valueOr(cell, noRoute) == m_steps[from] - 1 &&
            (best == from || squaredLength(cell - m_doctor) < squaredLength(best - m_doctor)))
            best = cell;
    }
    return best;
}

Beat Chase::step(const Board& board, bool onlyFast) const
{
    Beat beat{.kind = Beat::Kind::Chase};
    std::vector<Beat::Motion> everyone;
    Grid<std::uint8_t> arrivals(board.width(), board.height());
    board.forEach([&](Cell cell, Square square) {
        if (!isDalek(square))
            return;
        const Cell to = onlyFast && square != Square::FastDalek ? cell : nextSquare(cell);
        everyone.push_back({square, cell, to});
        ++arrivals[to];
    });

    constexpr std::uint8_t reported = 0xFF;
    for (const Beat::Motion& motion : everyone) {
        if (motion.to != motion.from)
            beat.motions.push_back(motion);
        const bool caught = motion.to == m_doctor;
        if (!caught && arrivals[motion.to] == 1 && board[motion.to] != Square::Pile)
            continue;
        if (!caught)
            beat.destroy(motion.piece);
        if (std::exchange(arrivals[motion.to], reported) != reported)
            beat.crashes.push_back({motion.to, caught ? Square::DeadDoctor : Square::Pile});
    }
    return beat;
}

bool survivesAt(const Board& board, Cell doctor)
{
    // Only Daleks within two steps can reach him, or wreck one that would.
    constexpr Cell centre{2, 2};
    Board near = board.cut(Rect::around(doctor, 2), Square::Wall);
    if (isDalek(near[centre]))
        return false;
    if (countDaleks(near) == 0)
        return true;
    const Chase chase(near, centre);
    chase.step(near, false).applyTo(near);
    chase.step(near, true).applyTo(near);
    return near[centre] != Square::DeadDoctor;
}

} // namespace gridcade::daleks
