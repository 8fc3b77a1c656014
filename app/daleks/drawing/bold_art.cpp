#include "app/daleks/drawing/bold_art.h"

#include "app/daleks/drawing/yard_art.h"
#include "app/ui/canvas/art.h"

#include <QPainter>

namespace gridcade::app {
namespace {

QPixmap boldFloor(int side)
{
    QPixmap floor(side, side);
    floor.fill(QColor(0x76, 0x76, 0x76));
    const int line = std::max(1, side / 32);
    QPainter(&floor).fillRect(0, 0, side - line, side - line, Qt::black);
    return floor;
}

/// Returns the solid part of a drawing in one colour, which leaves out its shadow.
QImage silhouetteOf(const QPixmap& drawing, QRgb colour)
{
    QImage image = drawing.toImage().convertToFormat(QImage::Format_ARGB32);
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x)
            image.setPixel(x, y, qAlpha(image.pixel(x, y)) > 180 ? colour : 0);
    }
    return image;
}

QPixmap outlinedPiece(daleks::Square piece, int variant, int side, QRgb colour)
{
    const int line = std::max(1, side / 14);
    const QPixmap drawing = renderSquare(piece, variant, std::max(1, side - 2 * line));
    const QImage silhouette = silhouetteOf(drawing, colour);
    QPixmap outlined(side, side);
    outlined.fill(Qt::transparent);
    QPainter painter(&outlined);
    constexpr int copies = 16;
    for (int copy = 0; copy < copies; ++copy) {
        const QPoint shift = QLineF::fromPolar(line, 360.0 * copy / copies).p2().toPoint();
        painter.drawImage(QPoint(line, line) + shift, silhouette);
    }
    painter.drawPixmap(line, line, drawing);
    painter.end();
    return outlined;
}

} // namespace

QPixmap renderBoldSquare(daleks::Square square, int variant, int side)
{
    using daleks::Square;
    switch (square) {
    case Square::Floor: return boldFloor(side);
    case Square::Wall: return renderArt("daleks/bold/wall", side);
    case Square::Pile: return outlinedPiece(square, variant, side, 0xFFFFB066);
    case Square::Doctor:
    case Square::DeadDoctor: return outlinedPiece(square, variant, side, 0xFFFFF200);
    default: return outlinedPiece(square, variant, side, 0xFFFFFFFF);
    }
}

QPixmap renderBoldFloorPiece(daleks::Floor floor, bool isOn, int side)
{
    using daleks::Floor;
    switch (floor) {
    case Floor::Pit: return renderArt("daleks/bold/pit", side);
    case Floor::Plate: return renderArt("daleks/bold/plate", side, {{isOn ? "down" : "up"}});
    case Floor::Gate: return renderArt("daleks/bold/gate", side, {{isOn ? "open" : "shut"}});
    case Floor::Exit: return renderArt("daleks/bold/exit", side);
    default: break;
    }
    const int quarterTurns = static_cast<int>(floor) - static_cast<int>(Floor::BeltNorth);
    return renderArt("daleks/bold/belt", side).transformed(QTransform().rotate(90 * quarterTurns));
}

} // namespace gridcade::app
