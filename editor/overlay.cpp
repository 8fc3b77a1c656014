#include "editor/overlay.h"

#include <QPainter>

namespace gridcade::editor {
namespace {

constexpr QColor shade(0, 0, 0, 150);

/// The painter counts in device pixels, and a line should look as thick on any screen.
double pixelsOf(const QPainter& painter, int thickness)
{
    return thickness * painter.device()->devicePixelRatioF();
}

QPolygonF cornersOf(const Surface& surface, const Rect& rect)
{
    return QList{surface.outline(rect.topLeft()).at(0), surface.outline({rect.right, rect.top}).at(1),
                 surface.outline(rect.bottomRight()).at(2), surface.outline({rect.left, rect.bottom}).at(3)};
}

} // namespace

void paintRegion(QPainter& painter, const Surface& surface, const Region& region, Marking marking)
{
    // Tracing more than this would hold up every frame.
    constexpr std::size_t mostTraced = 3000;
    const Region seen = region & Region(surface.cellsInView());
    const std::vector<Rect> rects = seen.rects();
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setPen(Qt::NoPen);
    painter.setBrush(marking == Marking::Selection ? QColor(70, 160, 255, 70) : QColor(255, 255, 255, 28));
    for (const Rect& rect : rects)
        painter.drawPolygon(cornersOf(surface, rect));
    if (rects.size() > mostTraced)
        return;

    QList<QLineF> edges;
    for (int side = 0; side < 4; ++side) {
        for (const Rect& rim : (seen - seen.moved(Cell{} - fourWays[side])).rects()) {
            const QPolygonF corners = cornersOf(surface, rim);
            edges << QLineF(corners[side], corners[(side + 1) % 4]);
        }
    }
    painter.setRenderHint(QPainter::Antialiasing);
    const Qt::PenStyle style = marking == Marking::Cursor ? Qt::SolidLine : Qt::DashLine;
    for (const QPen& pen : {QPen(shade, pixelsOf(painter, 4), Qt::SolidLine, Qt::RoundCap),
                            QPen(Qt::white, pixelsOf(painter, 2), style)}) {
        painter.setPen(pen);
        painter.drawLines(edges);
    }
}

void paintMirror(QPainter& painter, const Surface& surface, const Reflection& mirror, bool isUpright)
{
    constexpr double beyondAnyScreen = 10'000;
    const Cell cell = surface.middleCell();
    const QPointF on = (surface.outline(cell).boundingRect().center() +
                        surface.outline(mirror(cell)).boundingRect().center()) /
                       2;
    const QPointF along = isUpright ? QPointF(0, beyondAnyScreen) : QPointF(beyondAnyScreen, 0);
    painter.setRenderHint(QPainter::Antialiasing, false);
    for (const QPen& pen :
         {QPen(shade, pixelsOf(painter, 3)), QPen(QColor(0xFF, 0xD9, 0x3B), pixelsOf(painter, 1))}) {
        painter.setPen(pen);
        painter.drawLine(on - along, on + along);
    }
}

} // namespace gridcade::editor
