#pragma once

#include "core/base/error.h"
#include "core/life/cells.h"

#include <unordered_map>

namespace gridcade::life {

constexpr std::size_t memoryLimit = std::size_t{2} << 30;
/// A block costs about a kilobyte between the engine and the snapshots of it.
constexpr std::size_t mostBlocks = memoryLimit / 1024;

QString tooLargeForMemory();

/// Gathers runs of live cells, and refuses a pattern that would pass the memory limit before it takes the
/// memory.
class CellsBuilder {
public:
    /// `length` cells rightward from `start`, all within wholePlane. False when they do not fit in memory.
    bool addRun(Cell start, std::int64_t length);
    Result<Cells> build();

private:
    Block& blockAt(Cell at);

    std::vector<PlacedBlock> m_blocks;
    std::unordered_map<Cell, std::size_t, CellHash> m_indexes;
    std::size_t m_latest = 0;
};

} // namespace gridcade::life
