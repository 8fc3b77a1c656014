#include "app/canvas/board_painter.h"

namespace gridcade::app {

Cell BoardPainter::cellAt(const Camera& camera, QPointF viewPoint) const
{
    return camera.cellAt(viewPoint);
}

QPolygonF BoardPainter::outline(const Camera& camera, Cell cell) const
{
    return QRectF(camera.toView(cell), QSizeF(camera.scale(), camera.scale()));
}

} // namespace gridcade::app
