#pragma once

#include "core/lemonade/retro/retro_game.h"

// How the players stand in a game by the 1979 rules.
namespace gridcade::app {

/// Returns whether everyone after the current player is out.
bool hasLastTurn(const lemonade::RetroGame& game);
/// Returns the current player's cash, counting the sales that have been acted out so far.
lemonade::Cents cashNow(const lemonade::RetroGame& game);
/// Returns the player's cash after today's trade. Once the game is over, that is what was left.
lemonade::Cents cashTonight(const lemonade::RetroGame& game, std::size_t player);
bool isOutTomorrow(const lemonade::RetroGame& game, std::size_t player);
/// Returns whether the player has more cash tonight than every other. Someone who plays alone never leads.
bool isLeading(const lemonade::RetroGame& game, std::size_t player);

} // namespace gridcade::app
