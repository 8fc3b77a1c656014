#pragma once

#include <QtGlobal>
#include <atomic>
#include <functional>
#include <thread>
#include <vector>

namespace gridcade::life {

/// Runs jobs of a few microseconds on several threads. That is less than it takes an ordinary thread pool to
/// wake a thread, so the workers spin for a while between jobs.
class WorkerPool {
public:
    /// `size` counts the threads, and the caller is one of them.
    explicit WorkerPool(int size);
    ~WorkerPool();
    Q_DISABLE_COPY_MOVE(WorkerPool)

    /// Calls job(part) for each part below the size, and waits. A part stays on one thread from call to call,
    /// to keep its cache, unless that thread is late. So a busy machine slows the pool no more than it would
    /// slow one thread.
    void run(const std::function<void(int)>& job);

private:
    struct alignas(64) Part {
        std::atomic<std::uint32_t> claimed = 0;
        std::atomic<std::uint32_t> finished = 0;
    };

    void serve(int part);
    void tryPart(int part, std::uint32_t round);

    std::vector<Part> m_parts;
    const std::function<void(int)>* m_job = nullptr;
    std::atomic<std::uint32_t> m_round = 0;
    std::atomic<bool> m_quit = false;
    std::vector<std::jthread> m_threads;
};

} // namespace gridcade::life
