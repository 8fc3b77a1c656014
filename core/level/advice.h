#pragma once

#include "core/level/level.h"

namespace gridcade {

/// Returns what the designer should know, although it does not keep the level from being played.
std::vector<Problem> adviceOn(const Level& level);

} // namespace gridcade
