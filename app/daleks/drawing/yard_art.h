#pragma once

#include "core/daleks/board.h"

#include <QIcon>

// Which drawing stands for what.
namespace gridcade::app {

/// Each yard of the expedition has its own floor and walls.
enum class YardLook : std::uint8_t { Usual, Pits, Works, Depot };

/// `variant` is the floor's shade, the pile's shape or the way that an eye looks.
QPixmap renderSquare(daleks::Square square, int variant, int side, YardLook look = YardLook::Usual);
/// `isOn` opens a gate and presses a plate. The floor must not be plain.
QPixmap renderFloorPiece(daleks::Floor floor, bool isOn, int side);

QIcon iconOf(daleks::Square piece);
QIcon iconOf(daleks::Floor floor);

} // namespace gridcade::app
