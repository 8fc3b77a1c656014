#include "app/cli/batch.h"

#include <QTextStream>
#include <QThread>
#include <condition_variable>
#if __has_include(<unistd.h>)
#include <unistd.h>
#endif

namespace gridcade::cli {
namespace {

bool isOnTerminal()
{
#if __has_include(<unistd.h>)
    return isatty(STDERR_FILENO) != 0;
#else
    return false;
#endif
}

} // namespace

void forEachInParallel(std::int64_t count, const std::function<void(std::int64_t)>& work)
{
    std::atomic<std::int64_t> next = 0;
    std::vector<std::jthread> threads(std::min<std::int64_t>(QThread::idealThreadCount(), count));
    for (std::jthread& thread : threads) {
        thread = std::jthread([&] {
            for (std::int64_t index = next++; index < count; index = next++)
                work(index);
        });
    }
}

Progress::Progress(QString things, std::int64_t total) : m_things(std::move(things)), m_total(total)
{
    m_sinceShown.start();
}

Progress::~Progress()
{
    if (m_isShown)
        QTextStream(stderr) << "\r\033[K";
}

void Progress::countOne()
{
    const std::scoped_lock lock(m_mutex);
    ++m_done;
    show();
}

void Progress::setCount(std::int64_t done)
{
    const std::scoped_lock lock(m_mutex);
    m_done = done;
    show();
}

void Progress::show()
{
    if (m_sinceShown.hasExpired(500) && isOnTerminal()) {
        m_isShown = true;
        m_sinceShown.start();
        QTextStream(stderr) << '\r' << m_done << " / " << m_total << ' ' << m_things;
    }
}

Heartbeat::Heartbeat()
{
    if (!isOnTerminal())
        return;
    m_thread = std::jthread([this](const std::stop_token& stop) {
        std::mutex mutex;
        std::unique_lock lock(mutex);
        std::condition_variable_any sleeper;
        while (true) {
            sleeper.wait_for(lock, stop, std::chrono::seconds(1), [&] { return stop.stop_requested(); });
            if (stop.stop_requested())
                return;
            isDue = true;
        }
    });
}

} // namespace gridcade::cli
