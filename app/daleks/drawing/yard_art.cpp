#include "app/daleks/drawing/yard_art.h"

#include "app/ui/canvas/art.h"
#include "app/ui/icons.h"
#include "core/daleks/robots.h"

#include <QPainter>

namespace gridcade::app {
namespace {

using daleks::Floor;
using daleks::Square;

/// Icons stand on a square of floor, since some of the art is too dark for a dark panel or too pale for a
/// light one.
QIcon onFloor(const std::function<QPixmap(int side)>& render)
{
    constexpr int side = 96;
    QPixmap picture = renderSquare(Square::Floor, 1, side);
    QPainter(&picture).drawPixmap(0, 0, render(side));
    return untinted(picture);
}

} // namespace

QPixmap renderSquare(Square square, int variant, int side, YardLook look)
{
    const QStringList ways{"n", "ne", "e", "se", "s", "sw", "w", "nw"};
    // These are in YardLook's order.
    const QString yard =
        QStringList{"daleks/", "daleks/pits-", "daleks/works-", "daleks/depot-"}[static_cast<int>(look)];
    switch (square) {
    case Square::Floor: return renderArt(yard + QString("floor-%1").arg(variant + 1), side);
    case Square::Wall: return renderArt(yard + "wall", side);
    case Square::Pile: return renderArt(QString("daleks/pile-%1").arg(variant + 1), side);
    case Square::Doctor: return renderArt("daleks/pip", side);
    case Square::DeadDoctor: return renderArt("daleks/pip-fallen", side);
    default: return renderArt(specOf(square).drawing, side, {{ways[variant]}});
    }
}

QPixmap renderFloorPiece(Floor floor, bool isOn, int side)
{
    switch (floor) {
    case Floor::Pit: return renderArt("daleks/pit", side);
    case Floor::Plate: return renderArt("daleks/plate", side, {{isOn ? "down" : "up"}});
    case Floor::Gate: return renderArt("daleks/gate", side, {{isOn ? "open" : "shut"}});
    case Floor::Exit: return renderArt("daleks/exit", side);
    default: break;
    }
    const int quarterTurns = static_cast<int>(floor) - static_cast<int>(Floor::BeltNorth);
    return renderArt("daleks/belt", side).transformed(QTransform().rotate(90 * quarterTurns));
}

QIcon iconOf(Square piece)
{
    return onFloor([piece](int side) { return renderSquare(piece, daleks::isDalek(piece) ? 3 : 0, side); });
}

QIcon iconOf(Floor floor)
{
    return onFloor([floor](int side) { return renderFloorPiece(floor, false, side); });
}

} // namespace gridcade::app
