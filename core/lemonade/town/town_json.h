#pragma once

#include "core/base/json_reader.h"
#include "core/lemonade/town/town.h"

namespace gridcade::lemonade {

/// Returns the oldest version of the level format that can hold the town.
int versionOf(const Town& town);

Town readTown(const JsonValue& level);
/// Writes the town, and after it the unknown keys of its level.
void writeTown(const Town& town, const Extras& extras, JsonObject& level);

} // namespace gridcade::lemonade
