#pragma once

#include "core/life/analysis/shape.h"

#include <atomic>
#include <unordered_map>

namespace gridcade::life {

/// Cells this near each other have a neighbour in common.
constexpr int interactionRange = 2;

/// Every cell that was alive in any of several generations.
class Envelope {
public:
    explicit Envelope(const Topology& topology = {}) : m_topology(topology) {}

    void add(const Cells& cells);
    /// Removes and returns the cells that steps of at most `reach` lead to from `start`, in no order. There
    /// are none if `start` is not in the envelope. On a torus they go on past the edge, so that a cluster is
    /// whole.
    std::vector<Cell> takeCluster(Cell start, int reach, const std::atomic<bool>& cancel);
    /// Returns the cell of the grid that a place in a cluster stands for.
    Cell folded(Cell place) const;

private:
    bool take(Cell cell);

    Topology m_topology;
    std::unordered_map<Cell, Block, CellHash> m_blocks;
    Cell m_latestAt{farthest, farthest};
    Block* m_latest = nullptr;
};

/// Groups the live cells of `now` by the envelope's clusters, and leaves the envelope without those clusters.
std::vector<Shape> clustersOf(const Cells& now, Envelope& envelope, const std::atomic<bool>& cancel);

} // namespace gridcade::life
