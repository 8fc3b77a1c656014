#pragma once

#include "core/life/rules/rule.h"

#include <optional>

// The line "x = 3, y = 3, rule = B3/S23", in any order and with any punctuation.
namespace gridcade::life {

struct RleHeader {
    /// A side is zero or less where the writer did not know it.
    Cell size;
    std::optional<Rule> rule;
    /// The distance from the start of the text to the start of the body.
    std::size_t length = 0;
};

/// Finds where a header starts in the first line of the text. Other words may stand before it, but a comment
/// has none.
std::optional<std::size_t> findRleHeader(std::string_view text);

/// Reads the header that findRleHeader() has found at `start`. A mail may have wrapped it onto further lines.
Result<RleHeader> readRleHeader(std::string_view text, std::size_t start, const RuleShelf& shelf);

} // namespace gridcade::life
