#pragma once

#include "core/base/error.h"
#include "core/daleks/move.h"
#include "core/daleks/position.h"

namespace gridcade::daleks {

struct Turn {
    Position after;
    /// What happened, in order. A very long last stand records only its beginning.
    std::vector<Beat> beats;
};

/// Plays one turn. If the rules refuse the move, the error tells the player why.
Result<Turn> play(const Position& position, Move move);

/// Returns whether the move is allowed and certain to kill the Doctor. A teleport is a gamble, so it never
/// counts as fatal.
bool isFatal(const Position& position, Move move);
/// Returns the ways that the Doctor can step and live, staying included.
std::vector<Cell> safeSteps(const Position& position);
/// Returns whether the board is undecided, and no step and no gadget keeps Pip alive.
bool isTrapped(const Position& position);
/// Returns how many robots have caught Pip, and so no longer show on the board.
int countCaptors(const Position& position);
/// Returns every use of a gadget that Pip has the energy for, whether or not the board allows it.
std::vector<Move> gadgetMoves(const Gear& gear);
/// Returns the percentage of teleports from here that Pip survives, rounded down. It returns nothing if there
/// is nowhere to land, or on a large board whose every square would take a whole turn to try.
std::optional<int> teleportOdds(const Position& position);

} // namespace gridcade::daleks
