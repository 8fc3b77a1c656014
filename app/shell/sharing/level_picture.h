#pragma once

#include "core/level/level.h"

namespace gridcade::app {

/// A PNG of the level in the game's art, with its title underneath and the level itself inside.
Result<QByteArray> sharedPictureOf(const Level& level, const QString& title);

} // namespace gridcade::app
