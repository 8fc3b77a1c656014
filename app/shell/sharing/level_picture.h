#pragma once

#include "app/ui/game_info.h"

namespace gridcade::app {

/// Returns a PNG of the level in the game's art, with its title underneath and the level itself inside.
Result<QByteArray> sharedPictureOf(const Level& level, const QString& title, const GameInfo& game);

} // namespace gridcade::app
