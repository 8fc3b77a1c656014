#pragma once

#include "core/life/engines/hash_store.h"

namespace gridcade::life {

/// Does one thread's part of a leap of HashLife.
///
/// The middle half of a square of level n is settled for the next 2^(n-2) generations by the square alone.
/// That future is built from the futures of nine overlapping squares of half the size, and then of four more
/// made from those. For a shorter leap, the larger squares take the middles of the nine as they are.
///
/// A square's time goes in waiting for memory, so the unknown squares of a level are taken in batches whose
/// fetches overlap. A second thread does the same leap but takes them in the opposite order. Each finds what
/// the other has finished, and where they meet they divide the squares inside in the same way.
class FutureFinder {
public:
    using Id = HashStore::Id;
    /// Gets the work done since the last call. It may throw, and what was finished is remembered.
    using Report = std::function<void(Work)>;

    struct Leap {
        /// The leap is 2^exponent generations long.
        int exponent = 0;
        /// This is the parity of the first generation, or 0 if the rule does not alternate.
        std::size_t parity = 0;
    };

    FutureFinder(HashStore& store, int thread, Report report);

    Id futureOf(Id square, int level, const Leap& leap);
    /// Adds the squares that it was working on, so that a collection keeps their futures.
    void addSquaresInUse(std::vector<Id>& roots) const;
    void forgetSquaresInUse() { m_levels.clear(); }

private:
    using Quad = HashStore::Quad;
    static constexpr std::size_t batchSize = HashStore::mostAtOnce / 9;

    /// These are the squares inside those of the batch that a level is working on.
    struct Level {
        std::array<Id, 9 * batchSize> nine{};
        std::array<Id, 4 * batchSize> four{};
    };

    bool isPartial(int level) const { return level > m_leap.exponent + 2; }
    std::uint8_t leapKind() const { return static_cast<std::uint8_t>(2 * m_leap.exponent + m_leap.parity); }

    template <bool partial>
    void findFutures(std::span<const Id> squares, int level, Id* futures);
    void findFutures(std::span<const Id> squares, int level, Id* futures);
    void computeBatch(std::span<const Id> squares, int level);
    void findNineFutures(std::span<const Id> squares, int level, Id* futures);
    void findNineMiddles(std::span<const Id> squares, int level, Id* middles);
    void stepLeaves(std::span<const Quad> squares, int generations, Id* middles);

    HashStore& m_store;
    int m_thread;
    Report m_report;
    Leap m_leap;
    Work m_unreported = 0;
    std::vector<Level> m_levels;
    /// Every level may use this, since it is finished with before the next level down begins.
    std::array<Quad, HashStore::mostAtOnce> m_quads;
};

} // namespace gridcade::life
