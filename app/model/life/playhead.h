#pragma once

#include "app/model/life/runner.h"
#include "core/life/timeline.h"
#include "editor/life/life_document.h"

#include <QElapsedTimer>

namespace gridcade::app {

/// Moves the generation that a document shows along its timeline: forward at a speed, or to any generation.
/// Going forward through an edit makes it again.
class Playhead : public QObject {
    Q_OBJECT
public:
    /// These are the slowest speeds, in generations a second. The next is 4 generations a frame, and each
    /// one after that doubles it.
    static constexpr std::array<int, 7> rates{1, 2, 5, 10, 20, 50, 100};
    static constexpr int fastest = static_cast<int>(rates.size()) + 48;
    /// A pattern that is too large for the speed slows down, and falls no further behind than this.
    static constexpr std::int64_t mostTicksOwed = 10;

    explicit Playhead(editor::LifeDocument& document);

    const life::Timeline& timeline() const { return m_timeline; }
    const life::Traces& traces() const { return m_traces; }
    void setTracing(bool tracing);

    bool isRunning() const { return m_isRunning; }
    /// Returns whether the engine is computing.
    bool isBusy() const { return m_runner.isBusy(); }
    /// Starting and stopping both give up any goal.
    void setRunning(bool running);
    /// Returns the generation that it is on its way to, if there is one.
    const std::optional<std::int64_t>& goal() const { return m_goal; }
    /// Returns the goal, or else the generation on show.
    std::int64_t destination() const { return m_goal.value_or(shown()); }
    /// Returns whether it has had a goal for long enough that the user should be told.
    bool isSlowToArrive() const { return m_goal && m_sinceGoalSet.hasExpired(400); }
    void goTo(std::int64_t generation);
    void goBy(std::int64_t generations);
    /// Shows an edit again, even one that the timeline has had to forget.
    void returnTo(const life::Snapshot& edit);

    static int speedNearest(double generationsPerSecond);
    int speed() const { return m_speed; }
    void setSpeed(int speed);
    /// Returns the number of generations from one picture to the next at this speed.
    std::int64_t stride() const;
    double ticksPerSecond() const;
    /// The loop calls these three, as it does for a Ticker.
    void tick();
    void frame();
    void suspend();

Q_SIGNALS:
    /// The document shows another snapshot, or has been edited.
    void patternChanged();
    /// What isRunning() or goal() returns has changed.
    void runningChanged();
    void speedChanged();
    void failed(const QString& cause);

private:
    std::int64_t shown() const { return m_document.snapshot().generation; }
    void setMotion(bool isRunning, std::optional<std::int64_t> goal);
    void followEdit();
    void load(const life::Snapshot& snapshot);
    void request(std::int64_t target);
    void takeFrame(const Runner::Frame& frame);
    void show(const life::Snapshot& snapshot);

    editor::LifeDocument& m_document;
    life::Timeline m_timeline;
    life::Snapshot m_shown;
    life::Traces m_traces;
    Runner m_runner;
    /// These are the generation that the runner started from, and the one that it was last asked for.
    std::int64_t m_loaded = 0;
    std::int64_t m_target = 0;
    QElapsedTimer m_sinceRequest;
    QElapsedTimer m_sinceGoalSet;

    bool m_isRunning = false;
    std::optional<std::int64_t> m_goal;
    int m_speed = 0;
    std::int64_t m_ticksDue = 0;
};

} // namespace gridcade::app
