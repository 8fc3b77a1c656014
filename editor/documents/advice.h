#pragma once

#include "core/level/level.h"

namespace gridcade::editor {

/// What the designer probably did not mean, though the level can be played with it. One of each kind.
std::vector<Problem> advice(const Level& level);

} // namespace gridcade::editor
