#pragma once

#include "core/base/json_reader.h"
#include "core/daleks/rule_sets.h"

namespace gridcade::daleks {

/// What a Daleks level file holds.
struct Setup {
    Board board;
    Rules rules;
    const RuleSet* preset = nullptr;
    Extras ruleExtras;

    bool operator==(const Setup&) const = default;
};

Setup readSetup(const JsonValue& level);
void writeSetup(const Setup& setup, JsonObject& level);

} // namespace gridcade::daleks
