#pragma once

#include "app/ui/canvas/camera.h"

#include <QPixmap>
#include <vector>

// These functions lead between the town's picture, which is measured in tile widths, and the view's pixels.
namespace gridcade::app {

/// Sprites are placed from here, in whole pixels, so that a pan moves them all alike.
QPoint originOf(const Camera& camera);
QPoint pixelAt(const Camera& camera, QPoint origin, QPointF point);
QRectF areaOf(const Camera& camera, const QRect& pixels);
/// Returns the cells in an area of the view, and those just outside from which something of one tile could
/// reach into it.
std::vector<Cell> cellsNear(const Camera& camera, const QRect& pixels);
QPoint halfOf(const QPixmap& sprite);

} // namespace gridcade::app
