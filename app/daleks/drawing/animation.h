#pragma once

#include "app/ui/audio/sound.h"
#include "core/daleks/beat.h"

#include <deque>
#include <span>

namespace gridcade::app {

/// Shows a turn that is already settled, by applying its beats one by one to a board of its own.
class Animation {
public:
    static constexpr int tickMs = 10;
    static constexpr int smokeMs = 1400;
    struct Wreck {
        Cell at;
        int points = 0;
        /// This is what falls into a pit there, or Floor for a crash.
        daleks::Square faller = daleks::Square::Floor;
        int ageMs = 0;
    };

    /// The robots that the turn on show has wrecked so far.
    struct Chain {
        int kills = 0;
        int ageMs = 0;

        bool isCalledOut() const { return kills >= 3 && ageMs < smokeMs; }
    };

    /// Shows this board at rest.
    void reset(const daleks::Board& board);
    /// Cuts short whatever is showing, then plays beats that end at `after`.
    void start(std::vector<daleks::Beat> beats, const daleks::Board& after);
    void finish();
    void tick();

    bool isPlaying() const { return !m_beats.empty(); }
    bool isMoving() const { return isPlaying() || !m_wrecks.empty(); }
    /// Returns the board as it was before the current beat.
    const daleks::Board& board() const { return m_board; }
    /// Returns Pip's square on that board, if Pip is there.
    const std::optional<Cell>& pip() const { return m_pip; }
    /// Returns the current beat, and those that follow it.
    const std::deque<daleks::Beat>& beatsLeft() const { return m_beats; }
    /// Returns the current beat's motions, which are none at rest.
    std::span<const daleks::Beat::Motion> motions() const;
    /// Returns null at rest.
    const daleks::Beat* beat() const { return isPlaying() ? &m_beats.front() : nullptr; }
    /// Returns how far the current beat has got, from 0 to 1. It starts and stops gently.
    double progress() const { return m_progress; }
    /// Returns how many of a blast's rings show now.
    int rings() const;
    const std::vector<Wreck>& wrecks() const { return m_wrecks; }
    const Chain& chain() const { return m_chain; }
    /// Returns where a decoy stands, during the turn in which it was thrown.
    const std::optional<Cell>& decoy() const { return m_decoy; }
    /// Returns the sounds that have fallen due since the last call.
    std::vector<Sound> takeSounds() { return std::exchange(m_sounds, {}); }

private:
    void beginBeat();
    void endBeat();

    daleks::Board m_board;
    std::optional<Cell> m_pip;
    daleks::Board m_after;
    std::deque<daleks::Beat> m_beats;
    int m_elapsedMs = 0;
    double m_progress = 0;
    std::vector<Wreck> m_wrecks;
    Chain m_chain;
    std::optional<Cell> m_decoy;
    std::vector<Sound> m_sounds;
};

} // namespace gridcade::app
