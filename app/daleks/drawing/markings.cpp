#include "app/daleks/drawing/markings.h"

#include "app/daleks/drawing/turn_effects.h"
#include "app/daleks/drawing/yard_art.h"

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

void paintCross(QPainter& painter, QPointF centre, double reach)
{
    for (const QPointF arm : {QPointF(-reach, reach), QPointF(reach, reach)})
        painter.drawLine(centre - arm, centre + arm);
}

void paintPreview(QPainter& painter, const Camera& camera, const Beat& beat)
{
    const double side = camera.scale();
    const Rect view = camera.visibleCells();
    for (const Beat::Motion& motion : beat.motions) {
        if (!view.contains(motion.to) || motion.from == motion.to)
            continue;
        painter.setPen(stroke(daleks::isDalek(motion.piece) ? QColor(235, 240, 250, 200) : gold, side / 14));
        paintArrow(painter, centreOf(camera, motion.from), centreOf(camera, motion.to), side);
    }
    for (const Cell spot : beat.spots) {
        const double reach = side * (beat.kind == Beat::Kind::Explosion ? 1.45 : 0.4);
        painter.setPen(
            QPen(beat.kind == Beat::Kind::Explosion ? danger : energyColour, side / 18, Qt::DashLine));
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(
            QRectF(centreOf(camera, spot) - QPointF(reach, reach), QSizeF(reach, reach) * 2), side / 4,
            side / 4);
    }
    painter.setBrush(QColor(255, 160, 40, 110));
    for (const Beat::Crash& crash : beat.crashes) {
        if (crash.left == Square::DeadDoctor) {
            painter.setPen(stroke(danger, side / 8));
            paintCross(painter, centreOf(camera, crash.at), side * 0.3);
        } else {
            painter.setPen(stroke(QColor(255, 180, 70), side / 20));
            paintBurst(painter, centreOf(camera, crash.at), side * 0.4);
        }
    }
}

} // namespace

// Markings lie over the pieces, like labels, since Pip's own square is often the one that is marked.
MarkedSquareItem::MarkedSquareItem(Kind kind, Cell cell)
    : CanvasItem(Depth::Labels), m_kind(kind), m_cell(cell)
{
}

void MarkedSquareItem::paint(QPainter* painter, const QStyleOptionGraphicsItem* /*option*/,
                             QWidget* /*widget*/)
{
    const double side = camera().scale();
    painter->setRenderHint(QPainter::Antialiasing);
    const QPointF centre(side / 2, side / 2);
    switch (m_kind) {
    case Kind::SafeStep:
        painter->setPen(Qt::NoPen);
        painter->setBrush(safe);
        painter->drawEllipse(centre, side / 7, side / 7);
        break;
    case Kind::Hint:
        painter->setPen(stroke(safe, side / 11));
        painter->setBrush(QColor(safe.red(), safe.green(), safe.blue(), 60));
        painter->drawRoundedRect(QRectF(QPointF(side, side) * 0.06, QSizeF(side, side) * 0.88), side / 5,
                                 side / 5);
        break;
    case Kind::KeySquare:
        painter->setPen(QPen(safe, side / 11, Qt::DotLine, Qt::RoundCap));
        painter->drawEllipse(centre, side * 0.42, side * 0.42);
        break;
    case Kind::Aim:
        painter->setPen(stroke(Qt::black, side / 30));
        painter->setBrush(energyColour);
        painter->drawPolygon(QPolygonF({centre + QPointF(0, -side / 6), centre + QPointF(side / 6, 0),
                                        centre + QPointF(0, side / 6), centre + QPointF(-side / 6, 0)}));
        break;
    case Kind::Reviewed:
        // The dark line sets the pale one off from a pale wall.
        for (const QPen& pen : {stroke(Qt::black, side / 6), stroke(Qt::white, side / 14)}) {
            painter->setPen(pen);
            painter->drawRect(QRectF(QPointF(side, side) / 12, QSizeF(side, side) * 5 / 6));
        }
        break;
    case Kind::Idle:
        painter->setPen(Qt::NoPen);
        painter->setBrush(QColor(0x10, 0x13, 0x1A, 220));
        painter->drawEllipse(QPointF(side * 0.8, side * 0.2), side * 0.17, side * 0.17);
        painter->setPen(stroke(Qt::white, side / 18));
        painter->drawLine(QPointF(side * 0.72, side * 0.2), QPointF(side * 0.88, side * 0.2));
        break;
    }
}

void CaptorItem::paint(QPainter* painter, const QStyleOptionGraphicsItem* /*option*/, QWidget* /*widget*/)
{
    const double side = camera().scale();
    const Cell way = signs(m_motion.to - m_motion.from);
    if (m_sprite.width() != static_cast<int>(side)) {
        const auto gaze = way == Cell{} ? 0 : std::ranges::find(eightWays, way) - eightWays.begin();
        m_sprite = renderSquare(m_motion.piece, daleks::isDalek(m_motion.piece) ? static_cast<int>(gaze) : 0,
                                static_cast<int>(side));
    }
    const QPointF to = centreOf(camera(), m_motion.to);
    // If Pip landed on it, it leans over him from above.
    const QPointF back = way == Cell{}
                             ? QPointF(0, -side)
                             : QPointF(static_cast<double>(-way.x), static_cast<double>(-way.y)) * side;
    painter->setRenderHint(QPainter::Antialiasing);
    if (way != Cell{}) {
        painter->setPen(QPen(danger, side / 9, Qt::DotLine, Qt::RoundCap));
        painter->drawLine(centreOf(camera(), m_motion.from) + back * 0.4, to + back * 0.4);
    }
    painter->setPen(stroke(danger, side / 14));
    painter->drawEllipse(to + back * 0.2, side * 0.82, side * 0.82);
    drawCentred(*painter, m_sprite, to + back * 0.45, {side, side}, 1);
}

StepPreviewItem::StepPreviewItem(std::vector<Beat> beats)
    : CanvasItem(Depth::Labels), m_beats(std::move(beats))
{
}

void StepPreviewItem::paint(QPainter* painter, const QStyleOptionGraphicsItem* /*option*/,
                            QWidget* /*widget*/)
{
    painter->setRenderHint(QPainter::Antialiasing);
    for (const Beat& beat : m_beats)
        paintPreview(*painter, camera(), beat);
}

} // namespace gridcade::app
