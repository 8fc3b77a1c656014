#include "app/lemonade/drawing/overlays.h"

#include "app/lemonade/drawing/projection.h"
#include "app/lemonade/people_words.h"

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

void paintThoughts(QPainter& painter, const Camera& camera, const Day& day, const Walker& walker,
                   double fraction)
{
    const double unit = camera.pixelRatio();
    const QPointF feet = camera.toView(projectMotion(walker.motion, fraction));
    QPolygonF way;
    for (const Point point : walker.motion.path)
        way << camera.toView(projectCorner(point) / unitsPerTile);
    way << feet;
    if (walker.isCustomer())
        way.prepend(
            camera.toView(projectCorner(centreOfSpot(day.field(walker.vendor).counter())) / unitsPerTile));
    paintWay(painter, camera, way, overlayYellow, Qt::DashLine);

    QFont font = painter.font();
    font.setPixelSize(qRound(14 * unit));
    QFont bold = font;
    bold.setBold(true);
    const QString name = introduce(walker, day);
    const QString thoughts = thoughtsOf(walker, day);
    QRectF box(
        0, 0,
        std::max(QFontMetrics(bold).horizontalAdvance(name), QFontMetrics(font).horizontalAdvance(thoughts)) +
            20 * unit,
        66 * unit);
    QPointF wanted = feet - QPointF(box.width() / 2, camera.scale() * 0.45 + box.height());
    // It keeps clear of the stand and the line, on whichever side has more room.
    const QRectF busy(camera.toView(projectCentre(day.field().stand()) - QPointF(1, 1.3)),
                      QSizeF(2, 1.9) * camera.scale());
    if (busy.intersects(box.translated(wanted)))
        wanted.setX(busy.center().x() > camera.view().center().x() ? busy.left() - box.width()
                                                                   : busy.right());
    box.moveTo(std::max(0.0, std::min(wanted.x(), camera.view().width() - box.width())),
               std::max(0.0, std::min(wanted.y(), camera.view().height() - box.height())));
    painter.setPen(QPen(overlayInk, unit));
    painter.drawLine(feet - QPointF(0, camera.scale() * 0.42), box.center());
    painter.setBrush(Qt::white);
    painter.drawRoundedRect(box, 8 * unit, 8 * unit);
    box.adjust(0, 6 * unit, 0, -6 * unit);
    painter.setFont(bold);
    painter.drawText(box, Qt::AlignHCenter | Qt::AlignTop, name);
    painter.setFont(font);
    painter.drawText(box, Qt::AlignHCenter | Qt::AlignBottom, thoughts);
    painter.setPen(QColor(0x62, 0x68, 0x7A));
    painter.drawText(box, Qt::AlignCenter, errandOf(walker));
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
