#pragma once

#include "core/life/engines/engine.h"
#include "core/life/traces.h"

#include <QObject>
#include <condition_variable>
#include <mutex>
#include <thread>

namespace gridcade::app {

/// Runs a Life engine on a thread of its own, which sleeps when nothing is asked of it. No call waits for it.
class Runner : public QObject {
    Q_OBJECT
public:
    struct Frame {
        life::Snapshot snapshot;
        /// Of its cells.
        std::size_t bytes = 0;
        life::Traces traces;
        /// Why it could go no further.
        QString failure;
    };

    Runner();
    ~Runner() override;

    /// Starts again from here. Nothing computed from an earlier start is delivered afterwards.
    void load(const life::Snapshot& snapshot, const life::Traces& traces);
    /// Asks for a frame of how far it has got, and for another when it reaches this generation. One that it
    /// has passed already halts it.
    void runTo(std::int64_t generation);
    /// Whether there are frames still to come.
    bool isBusy() const { return m_isBusy; }
    void setTracing(bool tracing) { m_isTracing = tracing; }

Q_SIGNALS:
    void advanced(const gridcade::app::Runner::Frame& frame);

private:
    void work();
    Frame advance(life::Engine& engine, std::int64_t target, life::Traces traces);
    void deliver();

    std::mutex m_mutex;
    std::condition_variable m_wakeUp;
    std::optional<Frame> m_toLoad;
    std::int64_t m_target = 0;
    bool m_hasWork = false;
    bool m_isWorking = false;
    std::optional<Frame> m_result;
    bool m_quit = false;
    std::atomic<bool> m_interrupt = false;
    std::atomic<bool> m_isTracing = false;
    /// The window's thread's own.
    bool m_isBusy = false;
    std::thread m_thread;
};

} // namespace gridcade::app
