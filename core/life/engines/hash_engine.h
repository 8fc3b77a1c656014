#pragma once

#include "core/life/engines/engine.h"
#include "core/life/engines/future_finder.h"
#include "core/life/engines/worker_pool.h"

namespace gridcade::life {

/// Gosper's HashLife. Every square is stored once and remembers its future, so whatever recurs, in space or
/// in time, is computed once. FutureFinder computes the futures, on one thread or two.
///
/// Leaps double in length, and shorten when they run out of memory or keep someone who interrupts them
/// waiting.
class HashEngine final : public Engine {
public:
    HashEngine(const Snapshot& start, const EngineOptions& options);

    /// Goes on from another generation of the same rule, with all that it has learnt.
    void restart(const Snapshot& start);

    Result<void> advance(std::int64_t generations, const std::atomic<bool>& interrupt) override;
    /// Makes one leap of at most `generations`, unless it is interrupted or needs more work than the budget.
    Result<void> leap(std::int64_t generations, const std::atomic<bool>& interrupt, Work budget);
    std::int64_t nextLeap(std::int64_t generations) const
    {
        return std::int64_t{1} << exponentWithin(generations);
    }
    std::int64_t generation() const override { return m_generation; }
    Snapshot snapshot() override;

    Work work() const { return m_work; }
    std::size_t bytes() const { return m_store.bytes(); }

private:
    using Id = HashStore::Id;
    using Quad = HashStore::Quad;

    /// A square that is centred on the origin.
    struct Square {
        Id id = 0;
        int level = rootLevel;
    };

    /// This is thrown to leave a leap. What the leap finished is remembered, so trying again loses nothing.
    struct Paused {};

    void poll() const;
    Id futureOf(Square square);
    Result<void> beginCollecting();
    void forgetSquaresInUse();
    int exponentWithin(std::int64_t generations) const;
    Result<void> attemptLeap(int exponent);
    Result<void> makeRoom(std::int64_t generationsLeft);
    Result<void> avoidThrashing(std::int64_t generationsLeft);
    bool wouldCreep(std::int64_t generationsLeft) const;
    void chooseNextLeap();
    bool fitsMiddleHalf(Square square) const;
    Square widened(Square square);
    Square narrowed(Square square, int leastLevel);
    Cells cellsOf(Square square) const;

    Rule m_rule;
    bool m_alternates;
    EngineOptions m_options;
    HashStore m_store;
    std::array<FutureFinder, 2> m_finders;
    std::unique_ptr<WorkerPool> m_workers;
    /// One thread has left the leap early, so the other must leave it too.
    std::atomic<bool> m_isLeaving = false;
    std::int64_t m_generation = 0;
    Square m_root;
    /// Caches the cells of this generation. Until the root is imported, this is the only copy of the pattern.
    std::optional<Cells> m_cells;
    std::optional<NodeTable<1, Id>> m_importing;

    /// The lengths of the next leap, the one under way and the longest allowed are 2 to these powers.
    int m_nextExponent = 0;
    int m_leapExponent = 0;
    int m_highestExponent = 0;
    /// The root as it was widened for the leap under way.
    Id m_leaping = 0;
    bool m_justCollected = false;
    bool m_forgotInThisLeap = false;
    struct {
        std::int64_t inThisLeap = 0;
        std::int64_t mostInALeap = 0;
        /// How many of the latest leaps in a row needed no collection.
        std::int64_t leapsWithout = 0;
    } m_collections;

    const std::atomic<bool>* m_interrupt = nullptr;
    Work m_work = 0;
    Work m_workLimit = 0;
    Work m_workAtLastLeap = 0;
    Work m_lastLeapWork = 0;
    bool m_wasInterrupted = false;
};

} // namespace gridcade::life
