#pragma once

#include "core/daleks/turn.h"

namespace gridcade::daleks {

/// The computer player's move: always one that is allowed, or Move::Stay once the board is decided. It
/// depends on the board and the rules alone, never on `position.random`.
///
/// Following it ends the game, unless the last Daleks are walled off where no move can reach them.
Move chooseMove(const Position& position);

} // namespace gridcade::daleks
