#include "app/lemonade/drawing/view_pixels.h"

#include "app/lemonade/drawing/object_sprites.h"

#include <QtMath>

namespace gridcade::app {

QPoint originOf(const Camera& camera)
{
    return camera.toView(QPointF()).toPoint();
}

QPoint pixelAt(const Camera& camera, QPoint origin, QPointF point)
{
    return origin +
           QPoint(qFloor(point.x() * camera.scale() + 0.5), qFloor(point.y() * camera.scale() + 0.5));
}

QRectF areaOf(const Camera& camera, const QRect& pixels)
{
    return {camera.pointAt(pixels.topLeft()), camera.pointAt(pixels.bottomRight() + QPoint(1, 1))};
}

std::vector<Cell> cellsNear(const Camera& camera, const QRect& pixels)
{
    const QRectF area = areaOf(camera, pixels).adjusted(-1, -0.75, 1, ObjectSprites::foot.y());
    std::vector<Cell> cells;
    for (int row = qFloor(area.top() * 4); row <= area.bottom() * 4; ++row) {
        const int first = qFloor(area.left() * 2);
        for (int across = first - ((first + row) & 1); across <= area.right() * 2; across += 2)
            cells.push_back({(row + across) / 2, (row - across) / 2});
    }
    return cells;
}

QPoint halfOf(const QPixmap& sprite)
{
    return {sprite.width() / 2, sprite.height() / 2};
}

} // namespace gridcade::app
