#pragma once

#include "app/lemonade/drawing/buildings/solid_pen.h"
#include "app/lemonade/drawing/buildings/styles.h"

namespace gridcade::app {

/// Where a footprint is entered.
struct Entrance {
    lemonade::Facing side = lemonade::Facing::SouthWest;
    /// Counts tiles along that side, from the one nearest the anchor.
    int tile = 0;

    bool isOnSideAlongX() const { return wayOf(side).x == 0; }
    bool isInView() const { return wayOf(side).x + wayOf(side).y > 0; }
};

/// Lays out blocks, courts and yards to fill the footprint, and paints them.
void paintBuilding(const SolidPen& mapPen, const BuildingStyle& style, lemonade::Footprint size,
                   Entrance entrance);

} // namespace gridcade::app
