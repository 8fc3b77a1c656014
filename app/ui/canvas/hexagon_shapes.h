#pragma once

#include "app/ui/canvas/camera.h"
#include "core/grid/region.h"

#include <QLineF>
#include <QPolygonF>

// The outlines of cells that are seen as hexagons.
namespace gridcade::app {

/// A hexagon's points reach this share of a cell into the rows above and below.
constexpr double hexagonTip = 1.0 / 6;

/// Returns the corners of the hexagon that stands for a square, clockwise from the top.
QPolygonF hexagonAt(QPointF corner, double side);

/// Returns whether the cells lie as hexagons do, and are large enough to show their shape.
bool showsHexagons(const Camera& camera);

/// These two take time in proportion to the length of the outline, so the cells should be in view.
QPolygonF outlineOfHexagons(const Camera& camera, const Rect& rect);
QList<QLineF> edgesOfHexagons(const Camera& camera, const Region& region);

} // namespace gridcade::app
