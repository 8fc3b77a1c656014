#pragma once

#include "core/base/json_reader.h"
#include "core/life/snapshot.h"

namespace gridcade::life {

/// From version 2 on, a level carries the lines of its rule under this key.
constexpr std::string_view ruleFileKey = "ruleFile";

Snapshot readSnapshot(const JsonValue& level, int version, RuleShelf shelf);
void writeSnapshot(const Snapshot& snapshot, JsonObject& level);

/// These two take a few cells of any states, as the keys "origin" and "rle" of any object.
Cells readPlacedCells(const JsonValue& object);
void writePlacedCells(const Cells& cells, JsonObject& object);

/// Returns a rule under which any cells can be written and read back, when their own rule is kept elsewhere.
Rule ruleOfAllStates();

} // namespace gridcade::life
