#pragma once

#include "core/daleks/board.h"

#include <QPixmap>

// The board in high contrast: a black floor ruled in grey, white walls, and a bright line round each piece.
// The arguments are those of renderSquare() and renderFloorPiece().
namespace gridcade::app {

QPixmap renderBoldSquare(daleks::Square square, int variant, int side);
QPixmap renderBoldFloorPiece(daleks::Floor floor, bool isOn, int side);

} // namespace gridcade::app
