#pragma once

#include "core/lemonade/players/plan.h"
#include "tests/support/support.h"

namespace gridcade::test {

lemonade::SharedAtlas atlasOf(lemonade::Town town);
lemonade::SharedAtlas shippedTown(const QString& name);
/// The six towns of release 1 are plain and never change, so tests of the rules are played in them.
QString releasedTownPath(const QString& name);
lemonade::SharedAtlas releasedTown(const QString& name);

/// Returns a plan to sell lemonade of the usual recipe.
lemonade::Plan lemonadePlan(std::size_t site, lemonade::Cents price, int pitchers, int signs = 0);
/// Makes the morning's choices, as a built-in player would.
void carryOut(const lemonade::Plan& plan, lemonade::Game& game);

/// Throws unless the rule holds.
void require(bool holds, const char* rule);
/// Ticks until `done` or the day's end, and checks on every tick what must always hold.
std::vector<lemonade::Event> run(
    lemonade::Day& day, const std::function<bool()>& done = [] { return false; });
QList<int> whoHad(lemonade::Event::Kind kind, const std::vector<lemonade::Event>& events);
/// One of the player's actions, or a change of price or recipe, whether or not it is allowed.
void actAtRandom(lemonade::Day& day, Random& random);

} // namespace gridcade::test
