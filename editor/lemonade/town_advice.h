#pragma once

#include "core/level/level.h"

namespace gridcade::editor {

/// Gives lemonade::adviceOn() the form of a document's Adviser.
std::vector<Problem> townAdvice(const Level& level);

} // namespace gridcade::editor
