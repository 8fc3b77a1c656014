#pragma once

#include "core/lemonade/action.h"
#include "core/lemonade/game.h"

// Most keys and buttons step or toggle something. These functions say which action that means as the game now
// stands.
namespace gridcade::app {

lemonade::Action stepPrice(const lemonade::Drink& drink, int steps);
lemonade::Action stepSugar(const lemonade::Drink& drink, int steps);
lemonade::Action stepIce(const lemonade::Drink& drink, int steps);
/// Rents the next site in that direction that the player can afford.
Result<lemonade::Action> stepSite(const lemonade::Game& game, int step);
lemonade::Action toggleSign(const lemonade::Game& game, Cell tile);
lemonade::Action toggleUpgrade(const lemonade::Business& business, lemonade::Upgrade upgrade);

} // namespace gridcade::app
