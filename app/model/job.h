#pragma once

#include <QFutureWatcher>
#include <QtConcurrentRun>
#include <stop_token>

namespace gridcade::app {

/// The threads that jobs run on. There are more of them than cores, so a quick job never waits for a long
/// one.
QThreadPool& jobThreads();

/// Runs one piece of work at a time through Qt Concurrent, and gives it the std::stop_token that core's
/// searches watch. Nothing ever waits for cancelled work, so the work must own all that it reads: it may
/// outlive the Job and the Job's owner.
class Job {
public:
    Job() = default;
    ~Job() { cancel(); }
    Q_DISABLE_COPY_MOVE(Job)

    bool isRunning() const { return m_watcher != nullptr; }

    /// Cancels any earlier work. `work` takes a std::stop_token, and `done` gets its result on this thread.
    template <typename Work, typename Done>
    void start(Work work, Done done)
    {
        cancel();
        m_stop = {};
        auto watcher = std::make_unique<QFutureWatcher<std::invoke_result_t<Work, std::stop_token>>>();
        QObject::connect(watcher.get(), &QFutureWatcherBase::finished,
                         [this, done, finished = watcher.get()] {
                             // The watcher is still sending its signal, and `done` may start the next job.
                             m_watcher.release()->deleteLater();
                             done(finished->future().takeResult());
                         });
        watcher->setFuture(
            QtConcurrent::run(&jobThreads(), [work, stop = m_stop.get_token()] { return work(stop); }));
        m_watcher = std::move(watcher);
    }

    /// Asks the work to stop. Its result is never delivered.
    void cancel()
    {
        m_stop.request_stop();
        m_watcher.reset();
    }

private:
    std::stop_source m_stop;
    std::unique_ptr<QFutureWatcherBase> m_watcher;
};

} // namespace gridcade::app
