#include "app/daleks/legend.h"

#include "app/daleks/drawing/yard_art.h"
#include "app/daleks/words.h"
#include "core/daleks/floor_pieces.h"

namespace gridcade::app {

std::vector<LegendEntry> legendOf(const daleks::Board& board)
{
    using daleks::Floor;
    std::vector<LegendEntry> entries;
    for (const daleks::RobotSpec& robot : daleks::allRobots().subspan(1)) {
        if (std::ranges::find(board.values(), robot.square) != board.values().end())
            entries.push_back(
                {robot.name, robot.description, [piece = robot.square] { return iconOf(piece); }});
    }
    // All belts are one kind, and a gate's rule tells of its plate.
    for (const Floor floor : {Floor::Pit, Floor::Gate, Floor::Exit, Floor::BeltEast}) {
        const auto isOfKind = [floor](Floor each) { return isBelt(floor) ? isBelt(each) : each == floor; };
        if (std::ranges::any_of(board.floor().values(), isOfKind))
            entries.push_back({isBelt(floor) ? Scrapyard::tr("Belt") : nameOf(floor), ruleOf(floor),
                               [floor] { return iconOf(floor); }});
    }
    return entries;
}

} // namespace gridcade::app
