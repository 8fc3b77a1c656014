#pragma once

#include "core/life/engines/engine.h"

#include <QObject>
#include <condition_variable>
#include <mutex>
#include <thread>

namespace gridcade::app {

/// Runs a Life engine on a thread of its own, which sleeps when nothing is asked of it. No call waits for it.
class Runner : public QObject {
    Q_OBJECT
public:
    Runner();
    ~Runner() override;

    /// Starts again from this snapshot. Nothing computed from an earlier one is delivered afterwards.
    void load(const life::Snapshot& snapshot);
    /// Asks for more generations, and for a snapshot of how far it has got. At most `mostOwed` are kept
    /// waiting, so a pattern too large for the speed slows down and builds no backlog.
    void advance(std::int64_t generations, std::int64_t mostOwed);
    /// Forgets the generations still owed.
    void halt();

Q_SIGNALS:
    void advanced(const gridcade::life::Snapshot& snapshot);
    void failed(const QString& cause);

private:
    void work();
    void deliver();

    std::mutex m_mutex;
    std::condition_variable m_wakeUp;
    std::optional<life::Snapshot> m_toLoad;
    std::int64_t m_owed = 0;
    std::optional<life::Snapshot> m_result;
    QString m_failure;
    bool m_quit = false;
    std::atomic<bool> m_interrupt = false;
    std::thread m_thread;
};

} // namespace gridcade::app
