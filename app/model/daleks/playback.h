#pragma once

#include "core/daleks/replay.h"

namespace gridcade::app {

/// A place in a replay.
class Playback {
public:
    explicit Playback(daleks::Replay replay) : m_replay(std::move(replay)), m_shown(m_replay.game.after(0)) {}

    const daleks::Replay& replay() const { return m_replay; }
    const daleks::Moment& shown() const { return m_shown; }
    int place() const { return m_place; }
    int length() const { return static_cast<int>(m_replay.game.moves().size()); }
    /// Whether the next step is one that the computer has yet to choose.
    bool awaitsMove() const { return m_place == length() && m_replay.awaitsMove(); }
    bool isAtEnd() const { return m_place == length() && !awaitsMove(); }

    void seek(int place);
    /// Returns the move's beats, or none for the step to a next board.
    std::vector<daleks::Beat> step();
    void append(daleks::Move move) { m_replay.playOn(move); }

private:
    daleks::Replay m_replay;
    daleks::Moment m_shown;
    int m_place = 0;
};

} // namespace gridcade::app
