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
    /// The slowest speeds, in generations a second. Each after them is twice as many a frame, from 4 on.
    static constexpr std::array<int, 7> rates{1, 2, 5, 10, 20, 50, 100};
    static constexpr int fastest = static_cast<int>(rates.size()) + 48;
    /// A pattern too large for the speed slows down, and builds no longer backlog than this.
    static constexpr std::int64_t mostTicksOwed = 10;

    explicit Playhead(editor::LifeDocument& document);

    const life::Timeline& timeline() const { return m_timeline; }
    const life::Traces& traces() const { return m_traces; }
    void setTracing(bool tracing);

    bool isRunning() const { return m_isRunning; }
    /// Whether the engine is computing.
    bool isBusy() const { return m_runner.isBusy(); }
    /// Either way it ends a journey to a generation.
    void setRunning(bool running);
    /// The generation that it is on its way to.
    const std::optional<std::int64_t>& goal() const { return m_goal; }
    bool isSlowToArrive() const { return m_sinceSetOut.hasExpired(400); }
    void goTo(std::int64_t generation);
    void goBy(std::int64_t generations);
    /// To an edit, even one that the timeline has had to forget.
    void returnTo(const life::Snapshot& edit);

    int speed() const { return m_speed; }
    void setSpeed(int speed);
    /// The generations from one picture to the next at this speed.
    std::int64_t stride() const;
    double ticksPerSecond() const;
    void tick();
    void frame();
    void suspend();

Q_SIGNALS:
    void changed();
    void stopped(const QString& cause);

private:
    std::int64_t shown() const { return m_document.snapshot().generation; }
    void noteEdit();
    void load(const life::Snapshot& snapshot);
    void ask(std::int64_t target);
    void take(const Runner::Frame& frame);
    void show(const life::Snapshot& snapshot);

    editor::LifeDocument& m_document;
    life::Timeline m_timeline;
    life::Snapshot m_shown;
    life::Traces m_traces;
    Runner m_runner;
    /// The generation that the runner started from, and the one it was last asked for.
    std::int64_t m_loaded = 0;
    std::int64_t m_target = 0;
    QElapsedTimer m_sinceAsked;
    QElapsedTimer m_sinceSetOut;

    bool m_isRunning = false;
    std::optional<std::int64_t> m_goal;
    int m_speed = 0;
    std::int64_t m_ticksDue = 0;
};

} // namespace gridcade::app
