#pragma once

#include "core/level/level.h"

namespace gridcade::tiled {

/// This property of the map holds the level without its tiles, and so everything that Tiled has no place for.
constexpr std::string_view levelProperty = "gridcade";
/// This property holds the type of an object that has only the placeholder for a tile.
constexpr std::string_view ownTypeProperty = "gridcade-type";
/// An object of this type is a label.
constexpr std::string_view labelType = "label";

/// Writes a town as a Tiled map, and beside it those of its tilesets' pictures that are not there yet.
Result<void> saveMap(const Level& level, const QString& path);

} // namespace gridcade::tiled
