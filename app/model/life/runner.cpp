#include "app/model/life/runner.h"

#include "app/model/job.h"
#include "core/life/engines/engine.h"

#include <QThread>
#include <condition_variable>
#include <mutex>

namespace gridcade::app {
namespace {

life::EngineOptions runnerOptions()
{
    // One core is the window's, and a quarter of the memory is for the timeline and for undoing.
    return {.threads = std::max(QThread::idealThreadCount() - 1, 1), .memory = life::memoryLimit / 4 * 3};
}

/// The traces are kept up to date if there are any.
Runner::Frame computeFrame(life::Engine& engine, std::int64_t target, std::optional<life::Traces> traces,
                           const std::atomic<bool>& interrupt)
{
    // Traces miss nothing while the pattern is small and slow enough to be looked at in every generation.
    constexpr std::int64_t mostLooks = 32;
    constexpr life::Population mostCellsLookedAt = 50'000;
    if (traces && traces->ages.isEmpty())
        traces = traces->after(engine.snapshot().cells);
    const bool looksAtEach =
        traces && target - engine.generation() <= mostLooks && traces->ages.population() <= mostCellsLookedAt;
    Result<void> outcome;
    while (outcome && engine.generation() < target) {
        const std::int64_t before = engine.generation();
        outcome = engine.advance(looksAtEach ? 1 : target - before, interrupt);
        if (traces && engine.generation() != before)
            traces = traces->after(engine.snapshot().cells);
        if (interrupt)
            break;
    }
    const life::Snapshot snapshot = engine.snapshot();
    return {snapshot, snapshot.cells.bytes(), traces.value_or(life::Traces()),
            outcome ? QString() : outcome.error().cause};
}

} // namespace

struct Runner::Shared {
    std::atomic<bool> interrupt = false;
    std::atomic<bool> isTracing = false;
    std::condition_variable wakeUp;

    /// The mutex guards all that follows.
    std::mutex mutex;
    /// It is null once the Runner has gone, and the thread then ends.
    Runner* runner = nullptr;
    std::optional<Frame> toLoad = Frame{};
    std::int64_t target = 0;
    bool hasWork = false;
    bool isWorking = false;
    std::optional<Frame> result;
};

Runner::Runner() : m_shared(std::make_shared<Shared>())
{
    m_shared->runner = this;
    m_thread = std::thread(work, m_shared);
}

Runner::~Runner()
{
    {
        const std::scoped_lock lock(m_shared->mutex);
        m_shared->runner = nullptr;
        m_shared->interrupt = true;
    }
    m_shared->wakeUp.notify_one();
    // Ending a slow step and freeing the engine can take seconds. The program waits for the jobs' threads
    // before it exits, so one of those waits for this one.
    jobThreads().start([thread = std::make_shared<std::thread>(std::move(m_thread))] { thread->join(); });
}

void Runner::load(const life::Snapshot& snapshot, const life::Traces& traces)
{
    const std::scoped_lock lock(m_shared->mutex);
    m_shared->toLoad = {.snapshot = snapshot, .traces = traces};
    m_shared->hasWork = false;
    m_shared->result.reset();
    m_shared->interrupt = true;
    m_isBusy = false;
}

void Runner::runTo(std::int64_t generation)
{
    const std::scoped_lock lock(m_shared->mutex);
    m_shared->target = generation;
    m_shared->hasWork = true;
    m_shared->interrupt = true;
    m_shared->wakeUp.notify_one();
    m_isBusy = true;
}

void Runner::setTracing(bool tracing)
{
    m_shared->isTracing = tracing;
}

void Runner::work(const std::shared_ptr<Shared>& shared)
{
    std::unique_ptr<life::Engine> engine;
    life::Traces traces;
    while (true) {
        // These outlast the lock, since freeing a large pattern under it would hold up the window.
        std::optional<Frame> toLoad;
        std::optional<Frame> frame;
        std::unique_lock lock(shared->mutex);
        shared->wakeUp.wait(lock, [&] { return !shared->runner || shared->hasWork; });
        if (!shared->runner)
            return;
        toLoad.swap(shared->toLoad);
        const std::int64_t target = shared->target;
        shared->hasWork = false;
        shared->isWorking = true;
        shared->interrupt = false;
        lock.unlock();

        if (toLoad) {
            engine = life::makeEngine(toLoad->snapshot, runnerOptions());
            traces = toLoad->traces;
        }
        frame = computeFrame(*engine, target, shared->isTracing ? std::optional(traces) : std::nullopt,
                             shared->interrupt);
        traces = frame->traces;

        lock.lock();
        shared->isWorking = false;
        if (shared->toLoad || !shared->runner)
            continue;
        if (!frame->failure.isEmpty())
            shared->hasWork = false;
        // If the window has not yet taken the result before, a call is on its way already.
        if (!shared->result)
            QMetaObject::invokeMethod(shared->runner, &Runner::deliver, Qt::QueuedConnection);
        shared->result.swap(frame);
    }
}

void Runner::deliver()
{
    std::unique_lock lock(m_shared->mutex);
    const auto frame = std::exchange(m_shared->result, std::nullopt);
    if (!frame)
        return;
    m_isBusy = m_shared->hasWork || m_shared->isWorking;
    lock.unlock();
    Q_EMIT advanced(*frame);
}

} // namespace gridcade::app
