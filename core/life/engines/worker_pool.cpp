#include "core/life/engines/worker_pool.h"

#include <hwy/cache_control.h>

namespace gridcade::life {
namespace {

/// Spins for at most a few hundred microseconds, and returns whether `isReady` came true.
template <typename IsReady>
bool spinUntil(const IsReady& isReady)
{
    constexpr int spins = 20'000;
    for (int i = 0; i < spins; ++i) {
        if (isReady())
            return true;
        hwy::Pause();
    }
    return false;
}

} // namespace

WorkerPool::WorkerPool(int size) : m_parts(size)
{
    for (int part = 1; part < size; ++part)
        m_threads.emplace_back([this, part] { serve(part); });
}

WorkerPool::~WorkerPool()
{
    m_quit = true;
    ++m_round;
    m_round.notify_all();
}

void WorkerPool::serve(int part)
{
    for (std::uint32_t seen = 0;;) {
        if (!spinUntil([&] { return m_round.load(std::memory_order_relaxed) != seen; }))
            m_round.wait(seen);
        seen = m_round;
        if (m_quit)
            return;
        tryPart(part, seen);
    }
}

void WorkerPool::tryPart(int part, std::uint32_t round)
{
    std::uint32_t before = round - 1;
    const bool hasClaimed = m_parts[part].claimed.compare_exchange_strong(before, round);
    if (hasClaimed) {
        (*m_job)(part);
        m_parts[part].finished.store(round, std::memory_order_release);
    }
}

void WorkerPool::run(const std::function<void(int)>& job)
{
    m_job = &job;
    const std::uint32_t round = ++m_round;
    m_round.notify_all();
    for (int part = 0; part < std::ssize(m_parts); ++part)
        tryPart(part, round);
    for (const Part& part : m_parts) {
        while (!spinUntil([&] { return part.finished.load(std::memory_order_acquire) == round; }))
            std::this_thread::yield();
    }
}

} // namespace gridcade::life
