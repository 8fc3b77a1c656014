#include "app/daleks/move_sounds.h"

#include <map>

namespace gridcade::app {

std::optional<Sound> soundOf(daleks::Move move)
{
    using daleks::Gadget;
    static const std::map<Gadget, Sound> gadgetSounds{
        {Gadget::Hop, Sound("daleks/hop")},       {Gadget::Shove, Sound("daleks/shove")},
        {Gadget::Hook, Sound("daleks/hook")},     {Gadget::Decoy, Sound("daleks/decoy")},
        {Gadget::Magnet, Sound("daleks/magnet")}, {Gadget::Junk, Sound("daleks/junk")},
        {Gadget::Drill, Sound("daleks/drill")},   {Gadget::Zapper, Sound("daleks/zapper")},
        {Gadget::Swap, Sound("daleks/swap")},     {Gadget::Stopwatch, Sound("daleks/stopwatch")}};
    if (move == daleks::Move::Stay)
        return Sound("daleks/wait");
    if (move == daleks::Move::LastStand)
        return Sound("daleks/last-stand");
    if (move == daleks::Move::SafeTeleport)
        return Sound("daleks/safe-teleport");
    const std::optional<Gadget> gadget = daleks::gadgetUsedBy(move);
    const auto found = gadget ? gadgetSounds.find(*gadget) : gadgetSounds.end();
    return found == gadgetSounds.end() ? std::nullopt : std::optional(found->second);
}

} // namespace gridcade::app
