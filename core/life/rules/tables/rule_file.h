#pragma once

#include "core/life/rules/tables/state_looks.h"

namespace gridcade::life {

/// A rule in Golly's .rule format.
struct RuleFile {
    QString name;
    /// This is all of it, so that a level can carry it along.
    std::string text;
    /// It is part of Gridcade, so a pattern file need not carry it.
    bool isOurs = false;
    Behaviour behaviour;
    StateLooks looks;
};

/// A longer text is refused.
constexpr std::size_t longestRuleFile = std::size_t{16} << 20;

/// Returns the name after the first @RULE, or nothing if the text does not begin so.
std::string_view nameInRuleFile(std::string_view text);
bool definesBehaviour(std::string_view text);
/// Returns the text's sections of names, colours and icons that `other` lacks.
std::string looksMissingFrom(std::string_view other, std::string_view text);

/// Reads the text's first table or tree, and leaves the looks blank. Errors have the line.
Result<RuleFile> readRuleFile(std::string text);
/// Reads only how the states are called and drawn.
StateLooks readStateLooks(std::string_view text, int states);

} // namespace gridcade::life
