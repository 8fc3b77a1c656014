#pragma once

#include "editor/documents/setting.h"

namespace gridcade::editor {

/// Returns the fields of a pattern's form, which are its rule and its grid.
std::vector<Setting> lifeSettings(const life::Rule& rule);

} // namespace gridcade::editor
