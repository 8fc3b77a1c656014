#include "app/lemonade/editing/town_tools.h"

namespace gridcade::app {

std::vector<TownTool> townTools()
{
    std::vector<TownTool> tools;

    // These lay the town out.

    // These name and change what is there.

    return tools;
}

} // namespace gridcade::app
