#pragma once

#include "core/level/tiled/allowance.h"
#include "core/level/tiled/map_model.h"

// These read Tiled's XML files, .tmx, .tsx and .tx, from text that decodeText() has returned.
namespace gridcade::tiled {

Result<Map> readXmlMap(std::string_view text, Allowance& allowance);
Result<Tileset> readXmlTileset(std::string_view text, Allowance& allowance);
Result<Template> readXmlTemplate(std::string_view text, Allowance& allowance);

} // namespace gridcade::tiled
