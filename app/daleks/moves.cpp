#include "app/daleks/moves.h"

#include "app/daleks/words.h"

namespace gridcade::app {

std::span<const MoveInfo> allMoves()
{
    using daleks::Move;
    // The keypad's 5 is Clear without Num Lock. With it, Insert and Delete arrive as 0 and the decimal mark.
    static const std::vector<MoveInfo> moves{
        {Move::NorthWest, "northWest", Scrapyard::tr("Up and left"), "step-nw", {"Place:U", "Home", "7"}},
        {Move::North, "north", Scrapyard::tr("Up"), "step-n", {"Place:I", "Up", "8"}},
        {Move::NorthEast, "northEast", Scrapyard::tr("Up and right"), "step-ne", {"Place:O", "PgUp", "9"}},
        {Move::West, "west", Scrapyard::tr("Left"), "step-w", {"Place:J", "Left", "4"}},
        {Move::Stay, "stay", Scrapyard::tr("Stay"), "stay", {"Place:K", "Space", "5", "Clear"}},
        {Move::East, "east", Scrapyard::tr("Right"), "step-e", {"Place:L", "Right", "6"}},
        {Move::SouthWest, "southWest", Scrapyard::tr("Down and left"), "step-sw", {"Place:M", "End", "1"}},
        {Move::South, "south", Scrapyard::tr("Down"), "step-s", {"Place:,", "Down", "2"}},
        {Move::SouthEast,
         "southEast",
         Scrapyard::tr("Down and right"),
         "step-se",
         {"Place:.", "PgDown", "3"}},
        {Move::Blast, "blast", Scrapyard::tr("Sonic blast"), "blast", {"S", "Ins", "Keypad:0"}},
        {Move::Teleport,
         "teleport",
         Scrapyard::tr("Teleport"),
         "teleport",
         {"T", "Del", "Keypad:.", "Keypad:,"}},
        {Move::SafeTeleport, "safeTeleport", Scrapyard::tr("Safe teleport"), "safe-teleport", {"F"}},
        {Move::LastStand, "lastStand", Scrapyard::tr("Last stand"), "last-stand", {"Shift+W"}}};
    return moves;
}

const MoveInfo& infoOf(daleks::Move move)
{
    return *std::ranges::find(allMoves(), move, &MoveInfo::move);
}

QString describe(daleks::Move move)
{
    if (const auto prize = prizeTakenBy(move))
        return Scrapyard::tr("take the %1").arg(specOf(*prize).name);
    if (isNextBoard(move))
        return Scrapyard::tr("next board");
    const auto gadget = gadgetUsedBy(move);
    if (!gadget)
        return infoOf(move).name.toLower();
    const QString aim = specOf(*gadget).isAimed ? ' ' + describe(daleks::stepToward(wayOf(move))) : QString();
    return specOf(*gadget).name + aim;
}

Cell nearestWay(Cell offset)
{
    // 5/12 is the tangent of half the angle between two ways.
    const auto counts = [](std::int64_t part, std::int64_t other) {
        return 12 * std::abs(part) > 5 * std::abs(other);
    };
    return signs({counts(offset.x, offset.y) ? offset.x : 0, counts(offset.y, offset.x) ? offset.y : 0});
}

} // namespace gridcade::app
