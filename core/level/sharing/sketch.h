#pragma once

#include "core/level/pack.h"

namespace gridcade {

/// Draws a PNG of the level as a plan in flat colours, for where there is no window to draw its art.
QByteArray sketchOf(const Level& level);
/// Draws the first levels of the pack side by side, in the same way.
QByteArray sketchOfPack(const LevelPack& pack);

} // namespace gridcade
