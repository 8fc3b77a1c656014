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

    /// Returns early once `interrupt` is set, perhaps with no generation done; the next call loses no work.
    /// After an error the pattern is intact at the generation reached.
    virtual Result<void> advance(std::int64_t generations, const std::atomic<bool>& interrupt) = 0;
    virtual std::int64_t generation() const = 0;
    virtual Snapshot snapshot() = 0;
};

enum class EngineKind : std::uint8_t {
    Auto,  ///< Uses whichever of the others is faster on the pattern as it now is.
    Tiles, ///< Computes every generation of every part that moves, which suits chaos and short runs.
    Hash,  ///< Uses HashLife, which suits regular patterns and long runs. On a bounded grid it means Tiles.
};

struct EngineOptions {
    EngineKind kind = EngineKind::Auto;
    int threads = 1;
    std::size_t memory = memoryLimit;
};

QString tooManyGenerations();

/// Larger than Life has an engine of its own, whatever the kind. Making an engine is cheap, because the first
/// advance() loads the pattern.
std::unique_ptr<Engine> makeEngine(const Snapshot& start, const EngineOptions& options = {});

} // namespace gridcade::life
