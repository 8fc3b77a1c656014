#pragma once

#include "core/daleks/game.h"

namespace gridcade::daleks {

/// Returns the computer player's move, which is always one that is allowed, or Move::Stay once the board is
/// decided. It depends on the board and the rules alone, never on `position.random`. Following these moves
/// ends the game, unless the last Daleks are walled off where no move can reach them.
Move chooseMove(const Position& position);
/// This does the same, but on an expedition it looks only a few turns ahead, and saves energy for later
/// boards.
Move chooseMove(const Game& game);

} // namespace gridcade::daleks
