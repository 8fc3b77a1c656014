#include "core/daleks/floor_pieces.h"

#include "core/base/error.h"

namespace gridcade::daleks {

QString nameOf(Floor floor)
{
    switch (floor) {
    case Floor::Plain: break;
    case Floor::Pit: return Text::tr("Pit");
    case Floor::Plate: return Text::tr("Plate");
    case Floor::Gate: return Text::tr("Gate");
    case Floor::Exit: return Text::tr("Exit");
    case Floor::BeltNorth: return Text::tr("Belt up");
    case Floor::BeltEast: return Text::tr("Belt right");
    case Floor::BeltSouth: return Text::tr("Belt down");
    case Floor::BeltWest: return Text::tr("Belt left");
    }
    return {};
}

QString ruleOf(Floor floor)
{
    switch (floor) {
    case Floor::Plain: return {};
    case Floor::Pit: return Text::tr("It swallows any robot, and stays open. Scrap fills it.");
    case Floor::Plate: return Text::tr("While anything stands on it, the gates are open.");
    case Floor::Gate: return Text::tr("The gates are open while anything stands on a plate, or in a gate.");
    case Floor::Exit: return Text::tr("Pip wins by reaching it.");
    default: return Text::tr("After the robots have stepped, it moves whatever stands on it by one square.");
    }
}

} // namespace gridcade::daleks
