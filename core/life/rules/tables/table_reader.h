#pragma once

#include "core/life/rules/tables/rule_section.h"

namespace gridcade::life {

/// Reads a @TABLE section, and writes out each of its lines for every symmetry and repeated variable.
Result<Behaviour> readRuleTable(const RuleSection& section);

} // namespace gridcade::life
