#pragma once

#include "core/life/rules/tables/rule_section.h"

namespace gridcade::life {

/// Reads a @TREE section, in which each node picks a child by the state of one cell.
Result<Behaviour> readRuleTree(const RuleSection& section);

} // namespace gridcade::life
