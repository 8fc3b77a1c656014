#pragma once

#include "core/lemonade/action.h"
#include "core/lemonade/game.h"

namespace gridcade::lemonade {

/// What was sold this morning can always be bought back, even where the shop does not have it.
bool isForSaleIn(const Programme& programme, Upgrade upgrade, const Business& atDawn);

/// Carries the action out, or refuses it with a reason for the player and changes nothing. Only waiting makes
/// events. A day that nobody watches is opened without cars, which affect nobody.
Result<std::vector<Event>> apply(Game& game, const Action& action, bool isWatched = true);

} // namespace gridcade::lemonade
