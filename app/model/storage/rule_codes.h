#pragma once

#include "core/daleks/game.h"

// Rules and seeds as text, to store and to share.
namespace gridcade::app {

/// Returns one word from which ruleSetFromCode makes the same rules.
QString codeOf(const daleks::RuleSet& set);
std::optional<daleks::RuleSet> ruleSetFromCode(const QString& code);
/// Returns a short name for the files and folders that belong to these rules. All expeditions share one.
QString fileNameOf(const daleks::RuleSet& set);
/// Returns the rules and the seed, such as "classic 48213".
QString shareCodeOf(const daleks::Game& game);

} // namespace gridcade::app
