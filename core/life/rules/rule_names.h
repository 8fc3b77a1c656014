#pragma once

#include <span>
#include <string_view>

namespace gridcade::life {

struct RuleName {
    std::string_view name;
    std::string_view notation;
    /// People also write this name when they mean no rule, as with "maze" or "seeds".
    bool isEverydayWord = false;
};

/// Returns every name in the library's list of rules, and other usual names for the same rules.
std::span<const RuleName> ruleNames();

/// Case, blanks, hyphens and apostrophes do not matter, and "&" is "and". Returns null if there is no such
/// name.
const RuleName* findRuleName(std::string_view text);

} // namespace gridcade::life
