#include "app/model/daleks/solution_walk.h"

namespace gridcade::app {

SolutionWalk::SolutionWalk(daleks::Position start, std::vector<daleks::Move> moves)
    : m_position(std::move(start)), m_moves(std::move(moves))
{
}

std::optional<std::vector<daleks::Beat>> SolutionWalk::step(Pace pace)
{
    if (m_place == length())
        return std::nullopt;
    auto turn = daleks::play(m_position, m_moves[m_place]);
    if (!turn)
        return std::nullopt;
    m_position = std::move(turn->after);
    ++m_place;
    m_pace = pace;
    m_waitedMs = 0;
    return std::move(turn->beats);
}

bool SolutionWalk::isStepDue() const
{
    constexpr int betweenMovesMs = 250;
    constexpr int atTheEndMs = 1400;
    return isRunning() && m_waitedMs >= (m_place < length() ? betweenMovesMs : atTheEndMs);
}

} // namespace gridcade::app
