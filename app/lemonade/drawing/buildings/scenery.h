#pragma once

#include "app/lemonade/drawing/buildings/solid_pen.h"

namespace gridcade::app {

/// Fills a larger footprint from a type's drawing of one tile: as a landmark, an enclosure or a group.
void paintScenery(const SolidPen& pen, lemonade::ObjectType type, int look, lemonade::Footprint size,
                  lemonade::Facing facing);

/// Paints the wrapped crate that stands in for an object that cannot be drawn.
void paintCrate(const SolidPen& pen, lemonade::Footprint size);

} // namespace gridcade::app
