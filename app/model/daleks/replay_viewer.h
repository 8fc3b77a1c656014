#pragma once

#include "app/model/daleks/daleks_mode.h"
#include "app/model/job.h"
#include "core/daleks/replay.h"

namespace gridcade::app {

/// Shows a recorded game, or one that the computer plays while it is watched. It starts by running.
class ReplayViewer final : public DaleksMode {
    Q_OBJECT
public:
    explicit ReplayViewer(daleks::Replay replay);

    const daleks::Game& game() const override { return m_replay.game; }
    const daleks::Moment& shown() const override { return m_shown; }
    void interrupt() override { m_computerJob.cancel(); }

    const daleks::Replay& replay() const { return m_replay; }
    /// Returns how many moves have been shown.
    int place() const { return m_place; }
    int length() const { return static_cast<int>(game().history().size()); }
    bool isAtEnd() const { return m_place == length() && !m_replay.awaitsMove(); }

    bool isRunning() const { return m_isRunning; }
    /// A replay that is at its end runs again from the start.
    void setRunning(bool running);
    /// These two pause the replay.
    void seek(int place);
    void stepForward();
    /// Notes that the board has stood still for this much longer. A running replay moves after a pause.
    void wait(int milliseconds);

Q_SIGNALS:
    void runningChanged();

private:
    void advance();
    void showNextMove();

    daleks::Replay m_replay;
    daleks::Moment m_shown;
    int m_place = 0;
    bool m_isRunning = true;
    int m_waitedMs = 0;
    Job m_computerJob;
};

} // namespace gridcade::app
