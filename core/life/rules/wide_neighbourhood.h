#pragma once

#include "core/life/rules/wide_rule.h"

namespace gridcade::life {

/// Gives a rule its reach, its weights and its kind of grid. `name` is what follows the N, in lower case.
Result<void> setNeighbourhood(WideRule& rule, int range, const QString& name);

} // namespace gridcade::life
