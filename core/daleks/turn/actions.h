#pragma once

#include "core/daleks/move.h"
#include "core/daleks/turn/yard.h"

// What Pip can do with his turn. Each function either plans a beat in the yard, or refuses and plans nothing.
namespace gridcade::daleks {

/// A solver meets refusals all the time, so they are put into words only when a player does.
enum class Refusal : std::uint8_t {
    None,
    GameOver,
    Edge,
    Wall,
    Gate,
    Pit,
    Robot,
    Scrap,
    NoRoom,
    NoBlasts,
    NoTeleports,
    NoSafeTeleports,
    NoLanding,
    NoSafeLanding,
    NoGadget,
    NoEnergy,
    NoAim,
    NoTarget,
    TakenFloor
};

QString describe(Refusal refusal);

Refusal planStep(Yard& yard, Cell way);
void planBlast(Yard& yard);
/// It takes no notice of what Pip holds, or of energy.
Refusal planGadget(Yard& yard, Gadget gadget, Cell way);

/// Returns where a decoy lands: three squares off, or as far as the walls allow.
Cell decoySquare(const Yard& yard, Cell way);
/// Returns the squares among which a teleport picks, in reading order.
std::vector<Cell> landingsIn(const Yard& yard);

} // namespace gridcade::daleks
