#pragma once

#include "core/life/snapshot.h"

#include <atomic>

namespace gridcade::life {

/// Computes generations. One thread uses an engine; everyone else reads its snapshots.
class Engine {
public:
    Engine() = default;
    virtual ~Engine() = default;
    Q_DISABLE_COPY_MOVE(Engine)

    /// Returns early, after at least one generation, once `interrupt` is set.
    /// After an error the pattern is intact at the generation reached.
    virtual Result<void> advance(std::int64_t generations, const std::atomic<bool>& interrupt) = 0;
    virtual Snapshot snapshot() const = 0;
};

std::unique_ptr<Engine> makeTileEngine(const Snapshot& start);

} // namespace gridcade::life
