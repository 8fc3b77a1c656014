#pragma once

#include "core/grid/problem.h"
#include "core/lemonade/town/atlas.h"

namespace gridcade::lemonade {

/// Finds what a town's programme asks for that its map, its drinks or its days do not allow.
std::vector<Problem> adviceOnProgramme(const Atlas& atlas);

} // namespace gridcade::lemonade
