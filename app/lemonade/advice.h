#pragma once

#include "core/lemonade/day/day.h"

namespace gridcade::app {

/// Returns the one thing that is most worth changing after this day.
QString adviceAfter(const lemonade::Day& day);

} // namespace gridcade::app
