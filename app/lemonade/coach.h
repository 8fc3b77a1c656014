#pragma once

#include "core/lemonade/retro/retro_game.h"

namespace gridcade::app {

/// Returns the one line of teaching that fits this moment, or an empty string.
QString lessonFor(const lemonade::RetroGame& game);

} // namespace gridcade::app
