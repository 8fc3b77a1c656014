#pragma once

#include "core/daleks/beat.h"
#include "core/daleks/route_field.h"

namespace gridcade::daleks {

/// How Daleks close in on a Doctor who stands at one square.
class Chase {
public:
    Chase(const Board& board, Cell doctor);

    /// Moves all Daleks, or only the fast ones, one step at the same time.
    Beat step(const Board& board, bool onlyFast) const;

private:
    Cell nextSquare(Cell from) const;

    Cell m_doctor;
    /// A board without walls needs no routes, because every Dalek heads straight for the Doctor.
    std::optional<RouteField> m_routes;
};

/// Returns whether a Doctor who stood at `doctor` would survive the Daleks' next move.
bool survivesAt(const Board& board, Cell doctor);

} // namespace gridcade::daleks
