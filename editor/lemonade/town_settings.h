#pragma once

#include "editor/documents/setting.h"

namespace gridcade::editor {

/// Returns the fields of a town's form that follow its size: the layout, the scenario and the sites.
std::vector<Setting> townSettings(const lemonade::Town& town);

} // namespace gridcade::editor
