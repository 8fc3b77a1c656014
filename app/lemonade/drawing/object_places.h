#pragma once

#include "app/lemonade/drawing/backdrop.h"
#include "core/lemonade/town/town.h"

#include <QRectF>

// Where a town's objects are in the picture, whose unit is the width of a tile.
namespace gridcade::app {

using AnchoredObject = lemonade::TownObjects::ByAnchor::value_type;

/// Returns the depth of something that stands at this point.
int depthAt(QPointF point);

/// Returns an area that holds all of the object's sprite.
QRectF reachOf(Cell anchor, lemonade::Footprint size);

/// Returns the objects that could reach into an area, in reading order.
std::vector<const AnchoredObject*> objectsNear(const lemonade::Town& town, const QRectF& area);

/// Adds an object's sprite to those that stand. No one depth is right for a long wall, so an object of
/// several tiles is cut into upright strips, each as deep as the middle of the footprint is there. `foot` is
/// the middle of the anchor's tile in the view.
void addInStrips(std::vector<Standing>& standing, Standing whole, lemonade::Footprint size, QPoint foot,
                 int tileWidth);

} // namespace gridcade::app
