#include "core/lemonade/town/ground.h"

namespace gridcade::lemonade {

Ground paintedOver(Ground brush, Ground under)
{
    const GroundSpec& below = specOf(under);
    switch (brush) {
    case Ground::Pavement:
        if (below.hasWater)
            return Ground::Footbridge;
        return below.hasRails ? Ground::RailsOverPavement : brush;
    case Ground::Road:
    case Ground::Crossing:
        if (below.hasWater)
            return Ground::RoadBridge;
        return below.hasRails ? Ground::RailsOverRoad : brush;
    case Ground::Rails:
        if (below.hasWater)
            return Ground::RailBridge;
        if (carriesCars(under))
            return Ground::RailsOverRoad;
        return isPaved(under) ? Ground::RailsOverPavement : brush;
    default: return brush;
    }
}

} // namespace gridcade::lemonade
