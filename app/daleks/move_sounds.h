#pragma once

#include "app/ui/audio/sound.h"
#include "core/daleks/move.h"

namespace gridcade::app {

/// Returns the sound of a move that its beats cannot tell from others. The animation plays the rest.
std::optional<Sound> soundOf(daleks::Move move);

} // namespace gridcade::app
