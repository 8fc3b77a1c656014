#pragma once

#include "core/daleks/turn.h"

namespace gridcade::app {

/// The solver's win, played out in the editor on a copy of the board.
class SolutionWalk {
public:
    /// A walk either goes on by itself or waits to be stepped.
    enum class Pace : std::uint8_t { Running, MoveByMove };

    SolutionWalk(daleks::Position start, std::vector<daleks::Move> moves);

    const daleks::Position& position() const { return m_position; }
    int place() const { return m_place; }
    int length() const { return static_cast<int>(m_moves.size()); }
    bool isRunning() const { return m_pace == Pace::Running; }

    /// Plays the next move and returns its beats, or nothing if no move is left.
    std::optional<std::vector<daleks::Beat>> step(Pace pace);
    /// Notes that the board has stood still for this much longer.
    void wait(int milliseconds) { m_waitedMs += milliseconds; }
    bool isStepDue() const;

private:
    daleks::Position m_position;
    std::vector<daleks::Move> m_moves;
    int m_place = 0;
    Pace m_pace = Pace::MoveByMove;
    int m_waitedMs = 0;
};

} // namespace gridcade::app
