#pragma once

#include "core/level/level.h"

namespace gridcade::editor {

/// Finds what the designer of a town probably did not mean, though it can be played. It reports one place for
/// each kind of mistake.
std::vector<Problem> townAdvice(const Level& level);

} // namespace gridcade::editor
