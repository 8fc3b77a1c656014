#pragma once

#include "core/lemonade/day/day.h"

namespace gridcade::app {

/// Says why someone of the cast leaves the stand without what they asked for. It returns nothing if the event
/// is not the end of such a visit.
QString whyRequestFailed(const lemonade::Event& event, lemonade::CastMember who, const lemonade::Kit& kit);

} // namespace gridcade::app
