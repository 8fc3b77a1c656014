#pragma once

#include "core/lemonade/summer/objectives.h"

// How a town's objectives read.
namespace gridcade::app {

/// Returns what is asked, such as "Sell 120 cups to children". It has no full stop.
QString describe(const lemonade::Objective& objective);
/// Returns a caption of two or three words without the target, such as "Cups to children".
QString captionOf(const lemonade::Objective& objective);
/// Returns how far it has got, such as "45 of 120" or "$12 of $80".
QString progressText(const lemonade::Objective& objective, const lemonade::Tally& tally);

} // namespace gridcade::app
