#pragma once

#include "core/daleks/board.h"

namespace gridcade::daleks {

/// The shortest eight-way routes round a board's walls to one square.
class RouteField {
public:
    static constexpr int noWay = eightWays.size();

    RouteField(const Board& board, Cell target);

    /// Returns the step that a Dalek takes from here, as an index into `eightWays`, or `noWay` if it stays.
    int wayFrom(Cell from) const;

private:
    int indexOf(Cell cell) const { return static_cast<int>((cell.y + 1) * m_stride + cell.x + 1); }

    Cell m_target;
    int m_stride;
    std::array<int, eightWays.size()> m_offsets{};
    /// The steps from each square to the target. A border of wall surrounds the board, so that no neighbour
    /// needs a bounds check.
    std::vector<int> m_steps;
};

bool hasWalls(const Board& board);

} // namespace gridcade::daleks
