#pragma once

#include "core/lemonade/day/day.h"

namespace gridcade::app {

/// Says why someone of the cast leaves the stand without what they asked for. It returns nothing if the event
/// is not the end of such a visit.
QString whyRequestFailed(const lemonade::Event& event, const lemonade::Day& day);

} // namespace gridcade::app
