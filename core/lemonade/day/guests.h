#pragma once

#include "core/lemonade/day/street.h"

namespace gridcade::lemonade {

/// Points someone who seeks out the player's stand at where it is now. Those who come to stand by it get a
/// tile that is clear of the lines. Anyone else is left alone.
void directToStand(Walker& walker, const Street& street);

/// Returns the tile that someone who stands faces: the stand, or the stage of the event.
Cell whatIsWatched(const Walker& walker, const Street& street);

} // namespace gridcade::lemonade
