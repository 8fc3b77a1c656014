#pragma once

#include "core/base/error.h"

#include <QStringList>
#include <vector>

// XML and JSON store these parts of a map in the same way.
namespace gridcade::tiled {

/// Reads tile numbers from Base64, packed with zlib, gzip, Zstandard or nothing. It unpacks no more than
/// `count` of them.
Result<std::vector<std::uint32_t>> unpackGids(const QByteArray& base64, const QString& compression,
                                              std::int64_t count);

/// Says so if a layer does not have the number of tiles that its size asks for.
Result<void> checkTileCount(std::int64_t found, std::int64_t count);

/// Returns the name of the terrain that most of a tile's corners and edges have, or the first of those that
/// tie. A number that is no index of `names` stands for no terrain.
QString commonestTerrain(const std::vector<int>& corners, const QStringList& names);

} // namespace gridcade::tiled
