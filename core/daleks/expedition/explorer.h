#pragma once

#include "core/daleks/game.h"

// The computer's way through an expedition. The solver would win every one, so this player stands for a
// careful person instead, and looks only a few turns ahead.
namespace gridcade::daleks {

/// Returns a move that the rules allow. The board must not be decided. Only to save his life does Pip go
/// below the `reserve` of energy.
Move exploringMove(const Position& position, int reserve = 0, bool mayUseGadgets = true);
Gadget choosePrize(const std::vector<Gadget>& offered, const Gear& gear);

} // namespace gridcade::daleks
