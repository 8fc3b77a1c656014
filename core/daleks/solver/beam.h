#pragma once

#include "core/daleks/solver/move_generator.h"

namespace gridcade::daleks {

/// Returns the first move toward a win or, when none is in sight, toward the safest moment to teleport.
/// Returns nothing if that moment is now. The board must have no walls.
std::optional<Move> searchBeam(MoveGenerator& moveGenerator, std::int64_t mostWork);

} // namespace gridcade::daleks
