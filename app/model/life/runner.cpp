#include "app/model/life/runner.h"

#include <QThread>

namespace gridcade::app {

Runner::Runner() : m_toLoad(Frame{}), m_thread([this] { work(); }) {}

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

void Runner::load(const life::Snapshot& snapshot, const life::Traces& traces)
{
    const std::scoped_lock lock(m_mutex);
    m_toLoad = {.snapshot = snapshot, .traces = traces};
    m_hasWork = m_isBusy = false;
    m_result.reset();
    m_interrupt = true;
}

void Runner::runTo(std::int64_t generation)
{
    const std::scoped_lock lock(m_mutex);
    m_target = generation;
    m_hasWork = m_isBusy = true;
    m_interrupt = true;
    m_wakeUp.notify_one();
}

Runner::Frame Runner::advance(life::Engine& engine, std::int64_t target, life::Traces traces)
{
    // Traces miss nothing while the pattern is small and slow enough to be looked at in every generation.
    constexpr std::int64_t mostLooks = 32;
    constexpr life::Population mostCellsLookedAt = 50'000;
    const bool isTracing = m_isTracing;
    if (isTracing && traces.ages.isEmpty())
        traces = traces.after(engine.snapshot().cells);
    const bool looksAtAll = isTracing && target - engine.generation() <= mostLooks &&
                            traces.ages.population() <= mostCellsLookedAt;
    Result<void> outcome;
    while (outcome && engine.generation() < target) {
        const std::int64_t before = engine.generation();
        outcome = engine.advance(looksAtAll ? 1 : target - before, m_interrupt);
        if (isTracing && engine.generation() != before)
            traces = traces.after(engine.snapshot().cells);
        if (m_interrupt)
            break;
    }
    const life::Snapshot snapshot = engine.snapshot();
    return {snapshot, snapshot.cells.bytes(), isTracing ? traces : life::Traces(),
            outcome ? QString() : outcome.error().cause};
}

void Runner::work()
{
    std::unique_ptr<life::Engine> engine;
    life::Traces traces;
    std::unique_lock lock(m_mutex);
    while (true) {
        m_wakeUp.wait(lock, [this] { return m_quit || m_hasWork; });
        if (m_quit)
            return;
        const auto toLoad = std::exchange(m_toLoad, std::nullopt);
        const std::int64_t target = m_target;
        m_hasWork = false;
        m_isWorking = true;
        m_interrupt = false;
        lock.unlock();

        if (toLoad) {
            // One core is the window's, and a quarter of the memory is for the timeline and for undoing.
            engine =
                life::makeEngine(toLoad->snapshot, {.threads = std::max(QThread::idealThreadCount() - 1, 1),
                                                    .memory = life::memoryLimit / 4 * 3});
            traces = toLoad->traces;
        }
        Frame frame = advance(*engine, target, traces);
        traces = frame.traces;

        lock.lock();
        m_isWorking = false;
        if (m_toLoad)
            continue;
        m_hasWork = m_hasWork && frame.failure.isEmpty();
        // One call is enough while the window has not yet taken the result before.
        if (!std::exchange(m_result, std::move(frame)))
            QMetaObject::invokeMethod(this, &Runner::deliver, Qt::QueuedConnection);
    }
}

void Runner::deliver()
{
    std::unique_lock lock(m_mutex);
    const auto frame = std::exchange(m_result, std::nullopt);
    if (!frame)
        return;
    m_isBusy = m_hasWork || m_isWorking;
    lock.unlock();
    Q_EMIT advanced(*frame);
}

} // namespace gridcade::app
