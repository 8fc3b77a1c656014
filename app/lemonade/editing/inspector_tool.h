#pragma once

#include "app/lemonade/editing/town_tools.h"
#include "editor/lemonade/inspect_tool.h"

namespace gridcade::app {

/// Makes an Inspect tool that knows where the canvas has drawn each label.
std::unique_ptr<editor::Tool> makeInspectTool(const TownToolParts& parts);

} // namespace gridcade::app
