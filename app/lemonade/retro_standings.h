#pragma once

#include "core/lemonade/retro/retro_game.h"

// How the players stand in a game by the 1979 rules.
namespace gridcade::app {

/// Whether everyone after the current player is out.
bool isLastToOrder(const lemonade::RetroGame& game);
/// The current player's, as far as the day has been shown.
lemonade::Cents cashNow(const lemonade::RetroGame& game);
/// After today's trade; once the game is over, what was left.
lemonade::Cents cashTonight(const lemonade::RetroGame& game, std::size_t player);
bool isOutTomorrow(const lemonade::RetroGame& game, std::size_t player);
/// Alone at the top tonight, and not for want of other players.
bool isLeading(const lemonade::RetroGame& game, std::size_t player);

} // namespace gridcade::app
