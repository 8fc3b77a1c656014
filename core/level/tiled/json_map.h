#pragma once

#include "core/base/json_reader.h"
#include "core/level/tiled/allowance.h"
#include "core/level/tiled/map_model.h"

// These read Tiled's JSON, as any of its versions writes it. Errors go to the value's reader.
namespace gridcade::tiled {

Map readJsonMap(const JsonValue& json, Allowance& allowance);
Tileset readJsonTileset(const JsonValue& json, Allowance& allowance);
Template readJsonTemplate(const JsonValue& json, Allowance& allowance);

} // namespace gridcade::tiled
