#pragma once

#include <QObject>
#include <functional>
#include <thread>

namespace gridcade::app {

/// One piece of work at a time, off the window's thread.
class Job : public QObject {
public:
    bool isRunning() const { return m_isRunning; }

    /// Cancels any earlier work. `work` takes a std::stop_token, and `done` gets its result on this thread.
    template <typename Work, typename Done>
    void start(Work work, Done done)
    {
        cancel();
        m_isRunning = true;
        m_thread = std::jthread([this, work, done, ticket = m_ticket](const std::stop_token& stop) {
            const auto deliver = [this, done, ticket, result = work(stop)] {
                if (ticket == m_ticket && std::exchange(m_isRunning, false))
                    done(result);
            };
            QMetaObject::invokeMethod(this, deliver, Qt::QueuedConnection);
        });
    }

    /// Does not wait. The result is never delivered.
    void cancel()
    {
        ++m_ticket;
        m_isRunning = false;
        m_thread.request_stop();
    }

private:
    int m_ticket = 0;
    bool m_isRunning = false;
    std::jthread m_thread;
};

} // namespace gridcade::app
