#include "app/lemonade/editing/inspector_tool.h"

namespace gridcade::app {

std::unique_ptr<editor::Tool> makeInspectTool(const TownToolParts& parts)
{
    return std::make_unique<editor::InspectTool>(parts.document, [] { return std::optional<Cell>(); });
}

} // namespace gridcade::app
