#pragma once

#include "core/level/tiled/map_model.h"
#include "core/level/tiled/tile_mapping.h"

namespace gridcade::tiled {

/// Returns the kind that has exactly this name, in any case.
std::optional<Kind> kindNamed(const QString& name);

/// Returns the kind that the words of a name such as "tile_street_NE" or "OakTrees2" speak of. A name that
/// speaks of two, or of only a part of one, gives nothing.
std::optional<Kind> guessFromName(const QString& name);

/// Guesses from the first of these that tells: the type, the properties, the picture's name and the terrain.
std::optional<Kind> guessFromTile(const TilesetTile& tile);

} // namespace gridcade::tiled
