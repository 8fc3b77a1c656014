#pragma once

#include "core/life/rules/rule.h"

// Rules as people write them, with other words after them.
namespace gridcade::life {

struct LeadingRule {
    Result<Rule> rule;
    /// How many bytes the rule takes. If there is no rule, this is the length of the first word.
    std::size_t length = 0;
    /// A rule is clear if it is a name, or has both births and survivals. A word such as "b2" is a rule too,
    /// but may be none.
    bool isClear = false;
};

/// Reads the rule at the start of a line of words. It may be a name of several words, have blanks round its
/// slash, or stand in quotes.
LeadingRule leadingRule(std::string_view words);

/// Removes the quotes and brackets round the words, and the punctuation after them.
std::string_view withoutPunctuation(std::string_view words);

} // namespace gridcade::life
