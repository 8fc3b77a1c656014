#pragma once

#include "core/life/cells.h"

namespace gridcade::life {

/// Guesses how far the unusual parts of a pattern have moved from one generation to another, with the
/// likeliest shift first. Parts that occur many times, as the gliders of a stream do, have no say.
std::vector<Cell> likelyShifts(const Cells& before, const Cells& after);

} // namespace gridcade::life
