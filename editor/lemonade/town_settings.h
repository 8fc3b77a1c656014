#pragma once

#include "editor/documents/setting.h"

namespace gridcade::editor {

/// Returns the fields of a town's form that follow its size: the layout and the scenario.
std::vector<Setting> townSettings(const lemonade::Scenario& scenario);

} // namespace gridcade::editor
