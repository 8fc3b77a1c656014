#pragma once

#include "app/ui/audio/sound.h"
#include "core/lemonade/action.h"
#include "core/lemonade/business/business.h"
#include "core/lemonade/retro/retro_rules.h"

namespace gridcade::app {

/// Returns the sound that confirms an action under the business rules.
Sound soundOf(lemonade::Verb verb);
/// Also tells less of something from more, by the business as it is before the action.
Sound soundOf(const lemonade::Action& action, const lemonade::Business& before);
/// Returns the sound of a step in one number of an order under the 1979 rules.
Sound soundOf(int lemonade::RetroOrder::*number, int step);

} // namespace gridcade::app
