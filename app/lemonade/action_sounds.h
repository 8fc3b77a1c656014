#pragma once

#include "app/ui/audio/sound.h"
#include "core/lemonade/action.h"

namespace gridcade::app {

/// Returns the sound that confirms an action under the business rules.
Sound soundOf(lemonade::Verb verb);

} // namespace gridcade::app
