#pragma once

#include "core/life/rules/rule.h"

#include <QStringList>

// Rules as people write them: among other words, and outside the place that a format has for one.
namespace gridcade::life {

struct LeadingRule {
    Result<Rule> rule;
    /// How many bytes it takes. If it is no rule, that is the first word.
    std::size_t length = 0;
    /// It is a name, or has both births and survivals. A word such as "b2" is a rule too, but may be none.
    bool isClear = false;
};

/// The rule at the start of a line of words. It may be a name of several words, have blanks round its slash,
/// or stand in quotes.
LeadingRule leadingRule(std::string_view words);

/// The rule that a comment is there to give, as in "Rule: B36/S23"; nothing if it only mentions one.
std::optional<Rule> ruleStatedIn(std::string_view comment);

/// The rule of the pattern in the text. That is `declared`, the one in the format's own place, if there is
/// one. Otherwise it is the first that a comment or a Catagolue link states, or else Conway's. The warnings
/// say when a rule comes from a comment, and name one that was passed over.
Rule chooseRule(std::string_view text, const std::optional<Rule>& declared, QStringList& warnings);

} // namespace gridcade::life
