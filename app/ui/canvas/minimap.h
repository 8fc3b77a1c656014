#pragma once

#include "app/ui/canvas/board_painter.h"

namespace gridcade::app {

/// The whole level in a corner of the view, with a frame round the part that the view shows.
class Minimap {
public:
    void paint(QPainter& painter, BoardPainter& board, const Camera& view);
    /// As it was last painted.
    bool contains(QPointF viewPoint) const { return m_place.contains(viewPoint.toPoint()); }
    /// Centres the view on the place under a point of the minimap.
    void steer(Camera& view, QPointF viewPoint) const;

private:
    Camera m_camera;
    QRect m_place;
};

} // namespace gridcade::app
