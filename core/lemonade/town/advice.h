#pragma once

#include "core/grid/problem.h"
#include "core/lemonade/town/town.h"

namespace gridcade::lemonade {

/// Finds what the designer of a town probably did not mean, though it can be played. Advice on the map
/// names its place. Only the first few places are listed for each kind of mistake.
std::vector<Problem> adviceOn(const Town& town);

/// Gives all of that advice but what takes an atlas: that on the programme, and that nobody passes the stand.
std::vector<Problem> adviceOnMap(const Town& town);

} // namespace gridcade::lemonade
