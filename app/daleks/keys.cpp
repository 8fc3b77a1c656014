#include "app/daleks/keys.h"

#include <QKeyEvent>

namespace gridcade::app {

std::optional<daleks::Move> moveForKey(const QKeyEvent& key)
{
    using enum daleks::Move;
    // With Num Lock on, the keypad's Insert and Delete arrive as 0 and the decimal mark.
    if (key.modifiers().testFlag(Qt::KeypadModifier)) {
        if (key.key() == Qt::Key_0)
            return Blast;
        if (key.key() == Qt::Key_Period || key.key() == Qt::Key_Comma)
            return Teleport;
    }
    if (key.key() >= Qt::Key_1 && key.key() <= Qt::Key_9)
        return daleks::moveFromLetter(static_cast<char>(key.key()));

    switch (key.key()) {
    case Qt::Key_Home:
    case Qt::Key_U: return NorthWest;
    case Qt::Key_Up:
    case Qt::Key_I: return North;
    case Qt::Key_PageUp:
    case Qt::Key_O: return NorthEast;
    case Qt::Key_Left:
    case Qt::Key_J: return West;
    case Qt::Key_Clear:
    case Qt::Key_Space:
    case Qt::Key_K: return Stay;
    case Qt::Key_Right:
    case Qt::Key_L: return East;
    case Qt::Key_End:
    case Qt::Key_M: return SouthWest;
    case Qt::Key_Down:
    case Qt::Key_Comma: return South;
    case Qt::Key_PageDown:
    case Qt::Key_Period: return SouthEast;
    case Qt::Key_S:
    case Qt::Key_Insert: return Blast;
    case Qt::Key_T:
    case Qt::Key_Delete: return Teleport;
    case Qt::Key_F: return SafeTeleport;
    case Qt::Key_W:
        return key.modifiers().testFlag(Qt::ShiftModifier) ? std::optional(LastStand) : std::nullopt;
    default: return std::nullopt;
    }
}

Cell nearestWay(Cell offset)
{
    // 5/12 is the tangent of half the angle between two ways.
    const auto counts = [](std::int64_t part, std::int64_t other) {
        return 12 * std::abs(part) > 5 * std::abs(other);
    };
    return signs({counts(offset.x, offset.y) ? offset.x : 0, counts(offset.y, offset.x) ? offset.y : 0});
}

} // namespace gridcade::app
