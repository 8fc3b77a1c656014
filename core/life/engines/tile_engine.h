#pragma once

#include "core/life/engines/engine.h"
#include "core/life/engines/seams.h"
#include "core/life/engines/worker_pool.h"

#include <cmath>

namespace gridcade::life {

/// Each tile keeps two generations, and a step overwrites the older one. If no cell in or touching a tile
/// differs from two generations ago, neither will the result, and it is already in place. So a step computes
/// only the tiles woken by a change in the step before, and still lifes and blinkers cost nothing.
///
/// A change travels at most a tile in 32 generations. So every 32 the engine plans which chunks can wake, and
/// in between each finds its own work from its neighbours' masks: nothing is queued or allocated, and threads
/// share nothing but those masks and the rows along their borders.
class TileEngine final : public Engine {
public:
    TileEngine(const Snapshot& start, const EngineOptions& options);

    /// These estimate the memory that loading a pattern would take, and the most that a generation of it
    /// would cost.
    static double bytesFor(const Snapshot& snapshot);
    static Work workFor(const Snapshot& snapshot);

    Result<void> advance(std::int64_t generations, const std::atomic<bool>& interrupt) override
    {
        return advanceWithin(generations, interrupt, INFINITY);
    }
    /// Works like advance(), but also returns once it has spent `budget`.
    Result<void> advanceWithin(std::int64_t generations, const std::atomic<bool>& interrupt, Work budget);
    std::int64_t generation() const override { return m_generation; }
    Snapshot snapshot() override;

    /// Runs one generation on an endless plane, and returns the population without building a snapshot. Every
    /// generation since the start must have been run this way.
    Result<std::int64_t> stepAndCount();

    /// Returns an evenly spread sample of the blocks that the last step changed.
    std::vector<Cell> someChangedBlocks(std::size_t most) const;
    /// Returns what a block now holds, in the engine's own planes.
    Planes rawBlockAt(Cell at);

    Work work() const { return m_work; }
    Work workPerGeneration() const { return m_stepWork; }
    std::size_t bytes() const { return m_map.size() * ChunkMap::bytesPerChunk(m_compiled[0].planes); }

private:
    std::size_t phase() const { return m_generation & 1; }
    Result<void> load();
    Result<void> plan();
    void list(Chunk& chunk);
    void listNeighbours(Chunk& chunk);
    void removeBlankChunks();
    void divideAmongThreads();
    void step();
    void recount();

    Rule m_rule;
    CompiledRules m_compiled;
    EngineOptions m_options;
    std::int64_t m_generation;
    /// Holds the pattern until it is loaded into chunks.
    std::optional<Cells> m_start;
    bool m_justLoaded = true;
    bool m_reachedEdgeOfPlane = false;

    ChunkMap m_map;
    Seams m_seams;
    std::size_t m_mostChunks;
    std::size_t m_sizeForCleaning = 0;

    std::vector<Chunk*> m_listed;
    std::vector<Chunk*> m_listedBefore;
    std::uint64_t m_planNumber = 0;
    int m_plannedSteps = 0;
    /// Holds where each thread's part of the list starts, and then the end. It is empty when one thread does
    /// all.
    std::vector<std::size_t> m_shares;
    std::unique_ptr<WorkerPool> m_workers;

    /// The last snapshot of each phase, which the next one shares its unchanged tiles with.
    std::array<Cells, 2> m_saved;
    std::array<std::int64_t, 2> m_counted{};
    Work m_work = 0;
    Work m_stepWork = 0;
};

} // namespace gridcade::life
