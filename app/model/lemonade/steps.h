#pragma once

#include "core/lemonade/action.h"
#include "core/lemonade/game.h"

// Most keys and buttons step or toggle something. These functions say which action that means as the game now
// stands.
namespace gridcade::app {

lemonade::Action stepPrice(const lemonade::Drink& drink, int steps);
lemonade::Action stepSugar(const lemonade::Drink& drink, int steps);
lemonade::Action stepIce(const lemonade::Drink& drink, int steps);
/// Returns the cups that are wanted, or else the stock that was bought pack by pack or is left over.
int cupsToStepFrom(const lemonade::Business& business, const lemonade::Drink& drink);
/// Stocks a pitcher more or fewer of a drink.
lemonade::Action stepStock(const lemonade::Business& business, const lemonade::Drink& drink, int steps);
/// Rents the next site in that direction that the player can afford.
Result<lemonade::Action> stepSite(const lemonade::Game& game, int step);
lemonade::Action toggleSign(const lemonade::Game& game, Cell tile);
lemonade::Action toggleUpgrade(const lemonade::Business& business, lemonade::Upgrade upgrade);

/// Returns whether the player has done anything. The shopping that is repeated for them does not count.
bool hasPlayerBegun(const lemonade::Game& game);
/// Returns the next larger stand, if this town sells it.
std::optional<lemonade::StandType> nextStandOf(const lemonade::Game& game);
bool isInShop(lemonade::Upgrade upgrade, const lemonade::Game& game);

} // namespace gridcade::app
