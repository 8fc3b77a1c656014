#pragma once

#include "core/life/cells.h"

#include <QHash>

namespace gridcade::life {

/// The most that a pattern may fill if it is listed cell by cell.
constexpr std::size_t mostBlocks = memoryLimit / 1024;

/// Gathers runs of live cells, and refuses a pattern that would pass the memory limit before it takes the
/// memory. All cells must be within wholePlane. Adding returns false once they do not fit.
class CellsBuilder {
public:
    /// `length` cells rightward from `start`.
    bool addRun(Cell start, std::int64_t length, State state = 1);
    /// Cells of any states, rightward from `start`.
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
    /// By a block's x and y. With millions of them, a standard map takes seconds.
    QHash<std::pair<qint64, qint64>, std::size_t> m_indexes;
    bool m_hasLookedBack = false;
    std::size_t m_latest = 0;
    std::size_t m_extraPlanes = 0;
    /// A few bytes can ask for any length, so these wait until it is known that they all fit.
    std::vector<Run> m_longRuns;
};

} // namespace gridcade::life
