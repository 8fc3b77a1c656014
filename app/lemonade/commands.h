#pragma once

#include "core/lemonade/retro/retro_game.h"

// What a key or a button can ask of a game. Each is done, or refused with a reason, in any phase.
namespace gridcade::app {

using Command = std::function<Result<void>(lemonade::Game&)>;

namespace command {

Command buy(lemonade::Supply supply);
Command takeBack(lemonade::Supply supply);
Command buyForPitcher();
Command changePrice(int steps);
Command changeRecipe(int sugar, int ice);
/// Rents it in the morning, and moves there during the day.
Command goToSite(std::size_t site);
/// The next site in that direction that can be afforded.
Command stepSite(int step);
Command toggleSign(Cell tile);
Command takeUpSigns();
/// Buys it, or sells it if it is owned.
Command toggleUpgrade(lemonade::Upgrade upgrade);
Command duringDay(Result<void> (lemonade::Day::*action)());

} // namespace command

/// Changes one number of the current player's order. A large step goes as far as the cash does.
Result<void> changeOrder(lemonade::RetroGame& game, int lemonade::RetroOrder::*number, int step);

} // namespace gridcade::app
