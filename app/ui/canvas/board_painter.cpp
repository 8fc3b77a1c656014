#include "app/ui/canvas/board_painter.h"

namespace gridcade::app {

Cell BoardPainter::cellAt(const Camera& camera, QPointF viewPoint) const
{
    return camera.cellAt(viewPoint);
}

QPolygonF BoardPainter::outline(const Camera& camera, Cell cell) const
{
    return QRectF(camera.toView(cell), QSizeF(camera.scale(), camera.scale()));
}

void BoardPainter::paintOverview(QImage& picture, const Camera& camera)
{
    QPainter painter(&picture);
    paint(painter, camera);
}

void BoardPainter::paintByCell(QImage& picture, const Camera& camera,
                               const std::function<QRgb(Cell)>& colourOf) const
{
    for (int y = 0; y < picture.height(); ++y) {
        auto* row = reinterpret_cast<QRgb*>(picture.scanLine(y));
        for (int x = 0; x < picture.width(); ++x)
            row[x] = 0xFF000000 | colourOf(cellAt(camera, {x + 0.5, y + 0.5}));
    }
}

} // namespace gridcade::app
