#pragma once

#include "app/ui/canvas/camera.h"
#include "core/lemonade/day/day.h"

#include <QColor>
#include <QPolygonF>

class QPainter;

// Marks on the town that the painter, the scene and the editor share.
namespace gridcade::app {

constexpr QColor overlayInk(0x26, 0x2C, 0x3A);
constexpr QColor overlayYellow(0xFF, 0xD9, 0x3B);

QPolygonF outlineOfTile(const Camera& camera, Cell cell);

/// Returns the id of the walker drawn nearest to a point of the view, if any is near.
std::optional<int> walkerAt(const Camera& camera, const lemonade::Day& day, QPointF viewPoint);

/// Paints a disc on each tile. The more people have crossed the tile, the larger and redder it is.
void paintFootfall(QPainter& painter, const Camera& camera, const lemonade::Town& town,
                   const Grid<int>& footfall);

/// Paints a route through points of the view, with a ring at the last of them.
void paintWay(QPainter& painter, const Camera& camera, const QPolygonF& way, const QColor& colour,
              Qt::PenStyle style);

} // namespace gridcade::app
