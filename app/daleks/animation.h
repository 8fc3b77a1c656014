#pragma once

#include "core/daleks/beat.h"

#include <QStringList>
#include <deque>

namespace gridcade::app {

/// Shows a turn that is already settled, by applying its beats one by one to a board of its own.
class Animation {
public:
    static constexpr int tickMs = 10;
    static constexpr int smokeMs = 1400;
    struct Wreck {
        Cell at;
        int ageMs = 0;
    };

    /// Shows this board at rest.
    void reset(const daleks::Board& board);
    /// Cuts short whatever is showing, then plays beats that end at `after`.
    void start(std::vector<daleks::Beat> beats, const daleks::Board& after);
    void finish();
    void tick();

    bool isPlaying() const { return !m_beats.empty(); }
    bool isMoving() const { return isPlaying() || !m_wrecks.empty(); }
    /// Before the current beat.
    const daleks::Board& board() const { return m_board; }
    /// Null at rest.
    const daleks::Beat* beat() const { return isPlaying() ? &m_beats.front() : nullptr; }
    /// Of the current beat, from 0 to 1.
    double progress() const;
    /// How many of a blast's rings show now.
    int rings() const;
    const std::vector<Wreck>& wrecks() const { return m_wrecks; }
    /// The names of the sounds that have fallen due since the last call.
    QStringList takeSounds() { return std::exchange(m_sounds, {}); }

private:
    void beginBeat();
    void endBeat();

    daleks::Board m_board;
    daleks::Board m_after;
    std::deque<daleks::Beat> m_beats;
    int m_elapsedMs = 0;
    std::vector<Wreck> m_wrecks;
    QStringList m_sounds;
};

} // namespace gridcade::app
