#pragma once

#include "app/ui/canvas/camera.h"
#include "core/lemonade/day/day.h"

#include <QColor>
#include <QPolygonF>

class QPainter;

// What the player can ask to see over the town.
namespace gridcade::app {

constexpr QColor overlayInk(0x26, 0x2C, 0x3A);
constexpr QColor overlayYellow(0xFF, 0xD9, 0x3B);

QPolygonF outlineOfTile(const Camera& camera, Cell cell);

/// The id of the walker drawn nearest to a point of the view, if any is near.
std::optional<int> walkerAt(const Camera& camera, const lemonade::Day& day, QPointF viewPoint);

/// A walker's name and thoughts, and the rest of their way.
void paintThoughts(QPainter& painter, const Camera& camera, const lemonade::Day& day,
                   const lemonade::Walker& walker, double fraction);

/// A disc on each tile, larger and redder the more people crossed it.
void paintFootfall(QPainter& painter, const Camera& camera, const lemonade::Town& town,
                   const Grid<int>& footfall);

/// A route through points of the view, with a ring at its last.
void paintWay(QPainter& painter, const Camera& camera, const QPolygonF& way, const QColor& colour,
              Qt::PenStyle style);

} // namespace gridcade::app
