#pragma once

#include "core/level/level.h"

namespace gridcade::tiled {

/// Our tileset's picture, in the resources and beside each map. Its tiles never move, so a picture with other
/// tiles needs another number.
constexpr auto tilesetFile = "gridcade-tiles-1.png";
constexpr int tilesetColumns = 7;
/// These are the sizes in pixels of a cell's diamond and of a tile of the picture, which has that diamond in
/// the middle of its foot.
constexpr int cellWidth = 64;
constexpr int cellHeight = 32;
constexpr int tileWidth = 96;
constexpr int tileHeight = 120;

/// This property of the map holds the level without its tiles, and so everything that Tiled has no place for.
constexpr std::string_view levelProperty = "gridcade";

/// Writes a town as a Tiled map, and the tileset's picture beside it unless that is there already.
Result<void> saveMap(const Level& level, const QString& path);

} // namespace gridcade::tiled
