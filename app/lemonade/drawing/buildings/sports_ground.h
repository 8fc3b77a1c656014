#pragma once

#include "app/lemonade/drawing/buildings/building.h"

namespace gridcade::app {

/// Paints a fenced field for the style's sport, with a stand and floodlights if there is room.
void paintSportsGround(const SolidPen& mapPen, const BuildingStyle& style, lemonade::Footprint size,
                       Entrance entrance);

} // namespace gridcade::app
