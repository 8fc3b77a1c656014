#include "app/lemonade/editing/town_tools.h"

#include "app/lemonade/editing/inspector_tool.h"
#include "editor/lemonade/district_tool.h"
#include "editor/lemonade/street_tool.h"

namespace gridcade::app {

std::vector<TownTool> townTools()
{
    std::vector<TownTool> tools;

    // These lay the town out.
    tools.push_back({editor::StreetTool::toolInfo(),
                     [](const TownToolParts&) { return std::make_unique<editor::StreetTool>(); }});
    tools.push_back({editor::DistrictTool::toolInfo(),
                     [](const TownToolParts&) { return std::make_unique<editor::DistrictTool>(); }});

    // These name and change what is there.
    tools.push_back({editor::InspectTool::describe(), makeInspectTool});

    return tools;
}

} // namespace gridcade::app
