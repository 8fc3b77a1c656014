#pragma once

#include "core/lemonade/action.h"

namespace gridcade::lemonade {

/// Returns the drink on the menu that an action is about.
Result<Drink> drinkMeantBy(const Action& action, const Business& business);

/// Carries out an action that concerns only the menu and the stock: a price, a recipe, or buying, returning,
/// adding or dropping. The player's and the rival's both come here.
Result<void> applyToBusiness(Business& business, const Action& action);

} // namespace gridcade::lemonade
