#pragma once

#include "core/lemonade/retro/retro_game.h"

// Each of these returns the one line of teaching that fits this moment, or an empty string.
namespace gridcade::app {

/// Only a town whose scenario asks for lessons has any.
QString lessonFor(const lemonade::Game& game);
QString lessonFor(const lemonade::RetroGame& game);

} // namespace gridcade::app
