#include "app/lemonade/editing/town_tools.h"

#include "app/lemonade/editing/inspector_tool.h"

namespace gridcade::app {

std::vector<TownTool> townTools()
{
    std::vector<TownTool> tools;

    // These lay the town out.

    // These name and change what is there.
    tools.push_back({editor::InspectTool::describe(), makeInspectTool});

    return tools;
}

} // namespace gridcade::app
