#include "app/daleks/markings.h"

#include <QPainter>

namespace gridcade::app {
namespace {

using daleks::Beat;
using daleks::Square;

constexpr QColor safe(0x7B, 0xE4, 0x95);
constexpr QColor danger(0xFF, 0x6B, 0x5A);
constexpr QColor gold(0xFF, 0xD9, 0x3B);

QPen stroke(const QColor& colour, double width)
{
    return {colour, std::max(width, 1.2), Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin};
}

void paintArrow(QPainter& painter, QPointF from, QPointF to, double side)
{
    const QLineF line(from, to);
    const QPointF along = (to - from) / line.length() * side;
    const QPointF across(-along.y(), along.x());
    const QPointF tip = to - along * 0.08;
    painter.drawLine(from + along * 0.42, tip);
    painter.drawPolyline(
        QPolygonF({tip - along * 0.2 + across * 0.16, tip, tip - along * 0.2 - across * 0.16}));
}

void paintBurst(QPainter& painter, QPointF centre, double radius)
{
    constexpr int points = 16;
    QPolygonF burst;
    for (int point = 0; point < points; ++point)
        burst << centre +
                     QLineF::fromPolar(radius * (point % 2 == 0 ? 1 : 0.55), 360.0 * point / points).p2();
    painter.drawPolygon(burst);
}

void paintPreview(QPainter& painter, const Camera& camera, const Beat& beat)
{
    const double side = camera.scale();
    const Rect view = camera.visibleCells();
    const auto centreOf = [&](Cell cell) { return camera.toView(cell, {0.5, 0.5}); };
    for (const Beat::Motion& motion : beat.motions) {
        if (!view.contains(motion.to) || motion.from == motion.to)
            continue;
        painter.setPen(stroke(daleks::isDalek(motion.piece) ? QColor(235, 240, 250, 200) : gold, side / 14));
        paintArrow(painter, centreOf(motion.from), centreOf(motion.to), side);
    }
    painter.setBrush(QColor(255, 160, 40, 110));
    for (const Beat::Crash& crash : beat.crashes) {
        const QPointF centre = centreOf(crash.at);
        const bool isFatal = crash.left == Square::DeadDoctor;
        painter.setPen(stroke(isFatal ? danger : QColor(255, 180, 70), side / (isFatal ? 8 : 20)));
        if (!isFatal)
            paintBurst(painter, centre, side * 0.4);
        for (const double lean : isFatal ? QList{-0.3, 0.3} : QList<double>())
            painter.drawLine(centre - QPointF(lean, 0.3) * side, centre + QPointF(lean, 0.3) * side);
    }
}

} // namespace

void paintMarkings(QPainter& painter, const Camera& camera, const Markings& markings)
{
    const double side = camera.scale();
    painter.setPen(Qt::NoPen);
    painter.setBrush(safe);
    for (const Cell mark : markings.safeSteps)
        painter.drawEllipse(camera.toView(mark, {0.5, 0.5}), side / 7, side / 7);
    for (const Beat& beat : markings.preview)
        paintPreview(painter, camera, beat);
    if (markings.hint) {
        painter.setPen(stroke(safe, side / 11));
        painter.setBrush(QColor(safe.red(), safe.green(), safe.blue(), 60));
        painter.drawRoundedRect(
            QRectF(camera.toView(*markings.hint, {0.06, 0.06}), QSizeF(side, side) * 0.88), side / 5,
            side / 5);
    }
}

} // namespace gridcade::app
