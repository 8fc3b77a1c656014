#include "app/ui/canvas/minimap.h"

namespace gridcade::app {
namespace {

/// As a cell and a fraction of it, which is exact however far out it is.
std::pair<Cell, QPointF> placeAt(const Camera& camera, QPointF viewPoint)
{
    const Cell cell = camera.cellAt(viewPoint);
    return {cell, (viewPoint - camera.toView(cell)) * (1 / camera.scale())};
}

} // namespace

void Minimap::paint(QPainter& painter, BoardPainter& board, const Camera& view)
{
    const double unit = view.pixelRatio();
    QSize size = QSize(180, 130) * unit;
    const QRectF area = board.limits().area;
    m_camera.setView(size, unit);
    m_camera.setLimits(area.isEmpty() ? board.limits() : Camera::Limits{.least = 0x1p-10, .most = 64});
    if (area.isEmpty()) {
        board.fit(m_camera);
    } else {
        m_camera.fit({}, area, 64);
        size = (area.size() * m_camera.scale()).toSize().expandedTo({1, 1});
        m_camera.setView(size, unit);
    }
    QImage picture(size, QImage::Format_RGB32);
    board.paintOverview(picture, m_camera);

    const int margin = qRound(10 * unit);
    m_place = {{view.view().width() - size.width() - margin, margin}, size};
    const int rim = qRound(2 * unit);
    painter.fillRect(m_place.adjusted(-rim, -rim, rim, rim), QColor(0x6B, 0x74, 0x89));
    painter.drawImage(m_place.topLeft(), picture);

    const auto [corner, fraction] = placeAt(view, {});
    const QRectF seen(m_camera.toView(corner, fraction),
                      (QSizeF(view.view().size()) * (m_camera.scale() / view.scale())).expandedTo({4, 4}));
    const QRectF frame = (seen & QRectF(picture.rect())).translated(m_place.topLeft());
    if (frame.isEmpty())
        return;
    painter.setBrush(Qt::NoBrush);
    for (const QPen& pen : {QPen(QColor(0, 0, 0, 170), 4 * unit), QPen(Qt::white, 2 * unit)}) {
        painter.setPen(pen);
        painter.drawRect(frame.toRect().adjusted(0, 0, -1, -1));
    }
}

void Minimap::steer(Camera& view, QPointF viewPoint) const
{
    const auto [cell, fraction] = placeAt(m_camera, viewPoint - m_place.topLeft());
    view.centreOn(cell, fraction);
}

} // namespace gridcade::app
