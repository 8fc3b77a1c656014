#pragma once

#include "core/grid/problem.h"
#include "core/lemonade/town/town.h"

namespace gridcade::lemonade {

/// Finds what the designer of a town probably did not mean, though it can be played. Each piece of advice
/// names its place. Only the first few places are listed for each kind of mistake.
std::vector<Problem> adviceOn(const Town& town);

/// Gives all of that advice but the one piece that takes a survey of the crowd: that nobody passes the stand.
std::vector<Problem> adviceOnMap(const Town& town);

} // namespace gridcade::lemonade
