#include "app/life/runner.h"

#include <QThread>

namespace gridcade::app {

Runner::Runner() : m_toLoad(life::Snapshot{}), m_thread([this] { work(); }) {}

Runner::~Runner()
{
    {
        const std::scoped_lock lock(m_mutex);
        m_quit = true;
        m_interrupt = true;
    }
    m_wakeUp.notify_one();
    m_thread.join();
}

void Runner::load(const life::Snapshot& snapshot)
{
    const std::scoped_lock lock(m_mutex);
    m_toLoad = snapshot;
    m_owed = 0;
    m_result.reset();
    m_failure.clear();
    m_interrupt = true;
}

void Runner::advance(std::int64_t generations, std::int64_t mostOwed)
{
    const std::scoped_lock lock(m_mutex);
    m_owed = std::min(m_owed + generations, mostOwed);
    m_interrupt = true;
    m_wakeUp.notify_one();
}

void Runner::halt()
{
    advance(0, 0);
}

void Runner::work()
{
    std::unique_ptr<life::Engine> engine;
    std::int64_t generation = 0;
    std::unique_lock lock(m_mutex);
    while (true) {
        m_wakeUp.wait(lock, [this] { return m_quit || m_owed > 0; });
        if (m_quit)
            return;
        const auto toLoad = std::exchange(m_toLoad, std::nullopt);
        const std::int64_t wanted = m_owed;
        m_interrupt = false;
        lock.unlock();

        if (toLoad) {
            engine.reset(); // Two engines at once could pass the memory limit.
            engine = life::makeEngine(*toLoad, {.threads = std::max(QThread::idealThreadCount() - 1, 1)});
            generation = toLoad->generation;
        }
        const auto outcome = engine->advance(wanted, m_interrupt);
        life::Snapshot snapshot = engine->snapshot();
        const std::int64_t done = snapshot.generation - std::exchange(generation, snapshot.generation);

        lock.lock();
        if (m_toLoad)
            continue;
        m_owed = outcome ? std::max<std::int64_t>(m_owed - done, 0) : 0;
        if (!outcome)
            m_failure = outcome.error().cause;
        // One call is enough while the window has not yet taken the result before.
        if (!std::exchange(m_result, std::move(snapshot)))
            QMetaObject::invokeMethod(this, &Runner::deliver, Qt::QueuedConnection);
    }
}

void Runner::deliver()
{
    std::unique_lock lock(m_mutex);
    const auto result = std::exchange(m_result, std::nullopt);
    const QString failure = std::exchange(m_failure, {});
    lock.unlock();
    if (result)
        Q_EMIT advanced(*result);
    if (!failure.isEmpty())
        Q_EMIT failed(failure);
}

} // namespace gridcade::app
