#pragma once

#include "core/daleks/turn.h"

#include <QStringList>
#include <span>

namespace gridcade::app {

/// How one of Pip's moves appears in the menu, on the panel and on the keyboard.
struct MoveInfo {
    daleks::Move move;
    /// It ends the id of the move's command, and the name of its setting in the first release.
    QString word;
    QString name;
    QString icon;
    QStringList keys;

    QString commandId() const { return "daleks." + word; }
};

/// The steps come first, in reading order, and the aids follow.
std::span<const MoveInfo> allMoves();
/// The move must be one of allMoves().
const MoveInfo& infoOf(daleks::Move move);

/// Returns any move in a few words, such as "hop up and left".
QString describe(daleks::Move move);
/// Returns the one of the eight ways that is nearest to an offset, or no way for no offset.
Cell nearestWay(Cell offset);

} // namespace gridcade::app
