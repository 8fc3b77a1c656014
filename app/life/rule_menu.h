#pragma once

#include "core/life/rules/rule.h"

namespace gridcade::app {

class Sandbox;

/// Opens the menu of named rules, and of the counts for a birth and for survival. Each choice takes effect at
/// once.
void showRuleMenu(Sandbox& sandbox);

/// Returns the rule's name, or else its notation, without its grid.
QString ruleName(const life::Rule& rule);

} // namespace gridcade::app
