#pragma once

#include <QElapsedTimer>
#include <QTimer>

namespace gridcade::app {

/// Something that the loop advances in fixed steps.
class Ticker {
public:
    Ticker() = default;
    virtual ~Ticker() = default;
    Q_DISABLE_COPY_MOVE(Ticker)

    virtual bool isMoving() const = 0;
    virtual double ticksPerSecond() const = 0;
    virtual void tick() = 0;
    /// Is called once a frame, after the ticks that were due. `fraction` of the next tick has passed.
    virtual void frame(double fraction) = 0;
    /// The loop has let go, so any work in the background should stop.
    virtual void suspend() {}
};

/// The app's one loop. Its timer runs only while something moves.
class GameLoop : public QObject {
public:
    GameLoop();

    /// Gives the ticks to this ticker from now on, or with null to none.
    void drive(Ticker* ticker);
    /// While suspended no time passes, so nothing is skipped on resuming.
    void setSuspended(bool suspended);
    /// Call when the ticker may have started to move.
    void wake();
    bool isRunning() const { return m_timer.isActive(); }

    /// Runs one frame, `seconds` after the one before.
    void advance(double seconds);

private:
    void stop();

    Ticker* m_ticker = nullptr;
    bool m_suspended = false;
    double m_ticksDue = 0;
    QTimer m_timer;
    QElapsedTimer m_clock;
};

} // namespace gridcade::app
