#pragma once

#include "core/life/rules/rule.h"

// A pattern file may hold its own rule. RLE has it after the cells, as Golly does. A macrocell has no place
// for one, so there each of its lines is a comment that starts with #@.
namespace gridcade::life {

/// Takes such a rule out of the text, whose other lines keep their numbers.
std::optional<CarriedRule> takeCarriedRule(std::string& text);

/// Returns the rule's lines, each after the prefix. It is empty if every Gridcade knows the rule.
QByteArray carriedLines(const Rule& rule, std::string_view prefix = {});

constexpr std::string_view carriedLineMark = "#@";

/// Returns an error from parseRule() at the line that names the rule, unless it has a line in the rule
/// itself.
tl::unexpected<Error> ruleFault(const Error& error, qint64 line);

} // namespace gridcade::life
