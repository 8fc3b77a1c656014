#pragma once

#include "core/level/level.h"

namespace gridcade {

/// Draws a PNG of the level as a plan in flat colours, for where there is no window to draw its art.
QByteArray sketchOf(const Level& level);

} // namespace gridcade
