#pragma once

#include "core/base/json_reader.h"
#include "core/level/level_file.h"
#include "core/level/tiled/tile_mapping.h"

// These flatten a Tiled map into a town. What cannot be placed is left out with a warning; only a damaged map
// or one past a limit is refused.
namespace gridcade::tiled {

bool isMap(const JsonValue& root);

/// If the JSON itself is at fault, the cause is in the value's reader and not in the result.
Result<LoadedLevel> townFromJson(const JsonValue& json, TileMapping& mapping);
Result<LoadedLevel> townFromXml(std::string_view text, TileMapping& mapping);

} // namespace gridcade::tiled
