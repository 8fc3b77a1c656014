#pragma once

#include "core/daleks/turn.h"

class QKeyEvent;

namespace gridcade::app {

std::optional<daleks::Move> moveForKey(const QKeyEvent& key);

/// The one of the eight ways nearest to an offset; none for no offset.
Cell nearestWay(Cell offset);

} // namespace gridcade::app
