#pragma once

#include "app/lemonade/drawing/buildings/solid_pen.h"
#include "app/lemonade/drawing/buildings/styles.h"

#include <optional>

namespace gridcade::app {

/// One wall of a block of a building, which is the front of the block's plot.
struct Facade {
    Plot plot;
    int storeys = 1;
    QColor colour;
    /// Counts tiles from the wall's start.
    std::optional<int> doorTile;
    /// Another block stands against it, so nothing may stick out.
    bool isShared = false;
};

double heightOfStoreys(const BuildingStyle& style, int storeys);

/// Paints the wall with its windows and its door.
void paintFacade(const SolidPen& pen, const BuildingStyle& style, const Facade& facade);
/// Paints what sticks out of the wall: balconies, awnings and the porch.
void paintFittings(const SolidPen& pen, const BuildingStyle& style, const Facade& facade);

} // namespace gridcade::app
