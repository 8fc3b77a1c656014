#pragma once

#include "core/life/rules/state_rule.h"
#include "core/life/rules/transition.h"

#include <vector>

namespace gridcade::life {

/// A line of a .rule file without the blanks round it. Numbers count from 1.
struct RuleLine {
    std::string_view text;
    qint64 number = 0;

    tl::unexpected<Error> fault(const QString& cause) const { return fail(cause, number); }
};

/// The part of a .rule file from a line such as @TABLE up to the next of that kind.
struct RuleSection {
    RuleLine heading;
    /// Blank lines and those that start with # are left out.
    std::vector<RuleLine> lines;
};

/// What a table or a tree defines.
struct Behaviour {
    SharedStateRule rule;
    int states = 2;
    Neighbourhood neighbourhood = Neighbourhood::Moore;
};

/// Splits the text at any of the separators, and returns the parts that are not empty.
std::vector<std::string_view> fieldsOf(std::string_view text, std::string_view separators = " \t");

} // namespace gridcade::life
