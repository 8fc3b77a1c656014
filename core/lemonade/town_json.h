#pragma once

#include "core/base/json_reader.h"
#include "core/lemonade/town/town.h"

namespace gridcade::lemonade {

Town readTown(const JsonValue& level);
void writeTown(const Town& town, JsonObject& level);

} // namespace gridcade::lemonade
