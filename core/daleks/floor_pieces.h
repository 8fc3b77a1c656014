#pragma once

#include "core/daleks/board.h"

// What the pieces of the floor are called, and what they do. Plain floor has no words.
namespace gridcade::daleks {

QString nameOf(Floor floor);
QString ruleOf(Floor floor);

} // namespace gridcade::daleks
