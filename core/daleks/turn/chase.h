#pragma once

#include "core/daleks/turn/routes.h"
#include "core/daleks/turn/yard.h"

// What moves by itself: the robots and the belts.
namespace gridcade::daleks {

/// Plans one step toward the target for all robots, or only for the fast ones.
void planChase(Yard& yard, Routes& routes, Cell target, bool onlyFast);
/// Plans to move all that stands on a belt by one square.
void planBelts(Yard& yard);

/// Returns whether a Doctor who stood at `doctor` would survive the robots' next move. It looks only at the
/// squares near him, and is right only on a plain board.
bool survivesAt(const Board& board, Cell doctor);

} // namespace gridcade::daleks
