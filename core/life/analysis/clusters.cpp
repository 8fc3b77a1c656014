#include "core/life/analysis/clusters.h"

namespace gridcade::life {

void Envelope::add(const Cells& cells)
{
    cells.forEachBlock([this](Cell at, const Planes& planes) {
        Block& rows = m_blocks[at];
        std::ranges::transform(rows, planes.occupied(), rows.begin(), std::bit_or{});
    });
    m_latestAt = {farthest, farthest};
}

Cell Envelope::folded(Cell place) const
{
    if (m_topology.shape != Topology::Shape::Torus)
        return place;
    const Cell corner = m_topology.area().topLeft();
    const auto laps = [](std::int64_t at, std::int64_t first, std::int64_t side) {
        return side == 0 ? 0 : floorDivide(at - first, side);
    };
    // Wrapping along one axis may shift the cell along the other, so x is folded again after y.
    const auto foldAcross = [&] {
        place =
            place + Cell{-m_topology.width, m_topology.shift.y} * laps(place.x, corner.x, m_topology.width);
    };
    foldAcross();
    place = place + Cell{m_topology.shift.x, -m_topology.height} * laps(place.y, corner.y, m_topology.height);
    foldAcross();
    return place;
}

bool Envelope::take(Cell cell)
{
    const Cell at = squareOf(cell, blockShift);
    if (at != m_latestAt) {
        const auto found = m_blocks.find(at);
        m_latest = found == m_blocks.end() ? nullptr : &found->second;
        m_latestAt = at;
    }
    const Cell inside = cell - cornerOf(at, blockShift);
    if (!m_latest || ((*m_latest)[inside.y] >> inside.x & 1) == 0)
        return false;
    (*m_latest)[inside.y] ^= 1U << inside.x;
    return true;
}

std::vector<Cell> Envelope::takeCluster(Cell start, int reach, const std::atomic<bool>& cancel)
{
    const bool isInEnvelope = take(start);
    if (!isInEnvelope)
        return {};
    const bool wraps = m_topology.wraps();
    std::vector cluster{start};
    for (std::size_t next = 0; next < cluster.size() && !cancel; ++next) {
        const Rect near = Rect::around(cluster[next], reach);
        for (Cell place = near.topLeft(); place.y <= near.bottom; ++place.y) {
            for (place.x = near.left; place.x <= near.right; ++place.x) {
                const bool wasTaken = take(wraps ? folded(place) : place);
                if (wasTaken)
                    cluster.push_back(place);
            }
        }
    }
    return cluster;
}

std::vector<Shape> clustersOf(const Cells& now, Envelope& envelope, const std::atomic<bool>& cancel)
{
    const Shape all = shapeOf(now);
    std::vector<Shape> clusters;
    for (auto start = all.begin(); start != all.end() && !cancel; ++start) {
        Shape cluster;
        for (const Cell place : envelope.takeCluster(start->at, interactionRange, cancel)) {
            const Cell cell = envelope.folded(place);
            if (const auto live = std::ranges::lower_bound(all, cell, std::less{}, &CellChange::at);
                live != all.end() && live->at == cell)
                cluster.push_back({place, live->state});
        }
        sortShape(cluster);
        if (!cluster.empty())
            clusters.push_back(std::move(cluster));
    }
    return clusters;
}

} // namespace gridcade::life
