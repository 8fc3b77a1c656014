#pragma once

#include "core/daleks/game.h"

// The computer's way through an expedition. The solver would win every one, so this player stands for a careful
// person instead, and looks only a few turns ahead.
namespace gridcade::daleks {

/// Returns a move that the rules allow. The board must not be decided.
Move exploringMove(const Position& position, bool mayUseGadgets = true);
/// The game must have cleared a board of an expedition, and have another to come.
Gadget choosePrize(const Game& game);

} // namespace gridcade::daleks
