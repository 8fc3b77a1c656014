#pragma once

#include <QElapsedTimer>
#include <QString>
#include <atomic>
#include <functional>
#include <mutex>
#include <thread>

// Helpers for commands that do many pieces of work.
namespace gridcade::cli {

/// Calls work(index) once for each index below `count`, on every core.
void forEachInParallel(std::int64_t count, const std::function<void(std::int64_t)>& work);

/// Shows a count on standard error, once the work has taken half a second and only on a terminal.
class Progress {
public:
    Progress(QString things, std::int64_t total);
    ~Progress();
    Q_DISABLE_COPY_MOVE(Progress)

    /// The count may be changed from any thread.
    void countOne();
    void setCount(std::int64_t done);

private:
    void show();

    QString m_things;
    std::int64_t m_total;
    std::int64_t m_done = 0;
    bool m_isShown = false;
    QElapsedTimer m_sinceShown;
    std::mutex m_mutex;
};

/// Sets a flag whenever progress should be shown, for work that has to be interrupted to report.
class Heartbeat {
public:
    Heartbeat();

    std::atomic<bool> isDue = false;

private:
    std::jthread m_thread;
};

} // namespace gridcade::cli
