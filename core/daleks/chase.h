#pragma once

#include "core/daleks/beat.h"
#include "core/daleks/route_field.h"

namespace gridcade::daleks {

/// How Daleks close in on a Doctor who stands at one square.
class Chase {
public:
    Chase(const Board& board, Cell doctor);

    /// All Daleks, or the fast ones alone, step at once.
    Beat step(const Board& board, bool onlyFast) const;

private:
    Cell nextSquare(Cell from) const;

    Cell m_doctor;
    /// Left empty on a board without walls.
    std::optional<RouteField> m_routes;
};

/// Whether a Doctor who stood at `doctor` would live through the Daleks' answer.
bool survivesAt(const Board& board, Cell doctor);

} // namespace gridcade::daleks
