#include "app/lemonade/drawing/overlays.h"

#include "app/lemonade/drawing/projection.h"

#include <QPainter>

namespace gridcade::app {

using namespace lemonade;

QPolygonF outlineOfTile(const Camera& camera, Cell cell)
{
    QPolygonF corners;
    for (const Cell corner : {Cell{0, 0}, {1, 0}, {1, 1}, {0, 1}})
        corners << camera.toView(projectCorner(cell + corner));
    return corners;
}

std::optional<int> walkerAt(const Camera& camera, const Day& day, QPointF viewPoint)
{
    std::optional<int> nearest;
    double reach = std::max(camera.scale() * 0.28, 14 * camera.pixelRatio());
    for (const Walker& walker : day.walkers()) {
        const QPointF chest = camera.toView(projectMotion(walker.motion, 1) - QPointF(0, 0.18));
        if (const double distance = QLineF(chest, viewPoint).length(); distance < reach) {
            reach = distance;
            nearest = walker.id;
        }
    }
    return nearest;
}

void paintWay(QPainter& painter, const Camera& camera, const QPolygonF& way, const QColor& colour,
              Qt::PenStyle style)
{
    const double unit = camera.pixelRatio();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setBrush(Qt::NoBrush);
    for (const QPen& pen : {QPen(overlayInk, 5 * unit, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin),
                            QPen(colour, 2.5 * unit, style, Qt::RoundCap, Qt::RoundJoin)}) {
        painter.setPen(pen);
        painter.drawPolyline(way);
        painter.drawEllipse(way.last(), camera.scale() / 7, camera.scale() / 14);
    }
}

void paintFootfall(QPainter& painter, const Camera& camera, const Town& town, const Grid<int>& footfall)
{
    const int busiest = std::ranges::max(footfall.values());
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    footfall.forEach([&](Cell slot, int people) {
        if (people == 0)
            return;
        const double share = static_cast<double>(people) / busiest;
        const double radius = camera.scale() * 0.34 * std::sqrt(share);
        painter.setBrush(QColor(255, qRound(225 - 185 * share), 50, 215));
        painter.drawEllipse(camera.toView(projectCentre(town.cellOf(slot))), radius, radius / 2);
    });
}

} // namespace gridcade::app
