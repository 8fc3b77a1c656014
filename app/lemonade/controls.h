#pragma once

#include "core/lemonade/action.h"
#include "core/lemonade/retro/retro_game.h"

// Keys and buttons mostly step or toggle something. These say which action that means as the game now stands.
namespace gridcade::app {

lemonade::Action stepPrice(const lemonade::Business& business, int steps);
lemonade::Action stepSugar(const lemonade::Business& business, int steps);
lemonade::Action stepIce(const lemonade::Business& business, int steps);
/// Rents the next site in that direction that can be afforded.
Result<lemonade::Action> stepSite(const lemonade::Game& game, int step);
lemonade::Action toggleSign(const lemonade::Game& game, Cell tile);
lemonade::Action toggleUpgrade(const lemonade::Business& business, lemonade::Upgrade upgrade);

/// Changes one number of the current player's order. A large step goes as far as the cash does.
Result<void> changeOrder(lemonade::RetroGame& game, int lemonade::RetroOrder::*number, int step);

} // namespace gridcade::app
