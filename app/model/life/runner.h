#pragma once

#include "core/life/snapshot.h"
#include "core/life/traces.h"

#include <QObject>
#include <memory>
#include <thread>

namespace gridcade::app {

/// Runs a Life engine on a thread of its own, which sleeps when nothing is asked of it. No call waits for
/// that thread, and neither does the destructor.
class Runner : public QObject {
    Q_OBJECT
public:
    struct Frame {
        life::Snapshot snapshot;
        /// This is the memory that its cells take.
        std::size_t bytes = 0;
        life::Traces traces;
        /// If the engine could go no further, this says why.
        QString failure;
    };

    Runner();
    ~Runner() override;

    /// Starts again from here. Nothing computed from an earlier start is delivered afterwards.
    void load(const life::Snapshot& snapshot, const life::Traces& traces);
    /// Asks for a frame of how far the engine has got, and for another when it reaches this generation. A
    /// generation that it has passed already halts it.
    void runTo(std::int64_t generation);
    /// Returns whether there are frames still to come.
    bool isBusy() const { return m_isBusy; }
    void setTracing(bool tracing);

Q_SIGNALS:
    void advanced(const gridcade::app::Runner::Frame& frame);

private:
    /// The engine's thread touches nothing but this, since it outlives the Runner.
    struct Shared;

    static void work(const std::shared_ptr<Shared>& shared);
    void deliver();

    std::shared_ptr<Shared> m_shared;
    bool m_isBusy = false;
    std::thread m_thread;
};

} // namespace gridcade::app
