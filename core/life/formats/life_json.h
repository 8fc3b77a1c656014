#pragma once

#include "core/base/json_reader.h"
#include "core/life/snapshot.h"

namespace gridcade::life {

Snapshot readSnapshot(const JsonValue& level);
void writeSnapshot(const Snapshot& snapshot, JsonObject& level);

} // namespace gridcade::life
