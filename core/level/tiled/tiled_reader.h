#pragma once

#include "core/level/level.h"
#include "core/level/tiled/tile_mapping.h"

namespace gridcade::tiled {

bool isMap(const JsonValue& root);

/// Flattens a map in Tiled's JSON into a town. Errors and warnings go to the value's reader.
Level readMap(const JsonValue& map, TileMapping& mapping);

} // namespace gridcade::tiled
