#pragma once

#include "core/life/cells.h"

#include <QHash>

namespace gridcade::life {

/// A pattern that is listed cell by cell may fill at most this many blocks.
constexpr std::size_t mostBlocks = memoryLimit / 1024;

/// Gathers runs of live cells, and refuses a pattern that would pass the memory limit before it takes the
/// memory. All cells must be within wholePlane. Adding returns false once they do not fit.
class CellsBuilder {
public:
    /// Adds `length` cells rightward from `start`.
    bool addRun(Cell start, std::int64_t length, State state = 1);
    /// Adds cells of any states, rightward from `start`.
    bool addRow(Cell start, std::span<const State> states);
    Result<Cells> build();

private:
    struct Run {
        Cell start;
        std::int64_t length;
        State state;
    };

    void prepareIndex(std::int64_t row);
    Planes& blockAt(Cell at);
    void fill(Run run);
    bool isWithinLimit() const { return m_blocks.size() + m_extraPlanes / 4 <= mostBlocks; }

    std::vector<PlacedBlock> m_blocks;
    /// Maps a block's x and y to its index. With millions of blocks, a standard map takes seconds.
    QHash<std::pair<qint64, qint64>, std::size_t> m_indexes;
    bool m_hasLookedBack = false;
    std::size_t m_latest = 0;
    std::size_t m_extraPlanes = 0;
    /// A few bytes can ask for any length, so long runs wait until it is known that they all fit.
    std::vector<Run> m_longRuns;
};

} // namespace gridcade::life
