#pragma once

#include "core/life/rules/rule.h"

#include <QStringList>

// Finds the rules that comments and links give, outside the place that a format has for one.
namespace gridcade::life {

/// Returns the rule that a comment is there to give, as in "Rule: B36/S23", and nothing if it only mentions
/// one.
std::optional<Rule> ruleStatedIn(std::string_view comment);

/// Returns the rule of the pattern in the text. That is `declared`, the one in the format's own place, if
/// there is one. Otherwise it is the first that a comment or a Catagolue link states, or else Conway's. The
/// warnings say when a rule comes from a comment, and name one that was passed over.
Rule chooseRule(std::string_view text, const std::optional<Rule>& declared, QStringList& warnings);

} // namespace gridcade::life
