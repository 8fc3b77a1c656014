#pragma once

#include "core/daleks/solver/arena.h"

namespace gridcade::daleks {

/// The first move toward a win or, when none is in sight, toward the safest moment to teleport. Empty if that
/// moment is now. For boards without walls.
std::optional<Move> searchBeam(Arena& arena, std::int64_t mostWork);

} // namespace gridcade::daleks
