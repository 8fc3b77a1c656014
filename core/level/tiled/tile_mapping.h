#pragma once

#include "core/lemonade/town/town.h"

#include <QRect>

namespace gridcade::tiled {

/// What a tile stands for: one of our grounds, or past those one of our objects. It is also the tile's place
/// in our own tileset.
using Kind = int;
constexpr Kind leftOut = -1;

constexpr std::array<std::string_view, lemonade::groundLetters.size()> groundNames{
    "grass", "pavement", "road", "crossing", "sand", "quicksand", "water"};
constexpr Kind firstObjectKind = groundNames.size();
constexpr Kind kindCount = firstObjectKind + lemonade::objectNames.size();

constexpr std::string_view nameOf(Kind kind)
{
    return kind < firstObjectKind ? groundNames[kind] : lemonade::objectNames[kind - firstObjectKind];
}

/// A tile, or a type of object, that a map uses and we do not know.
struct UnknownTile {
    /// The label tells this tile from all others in the map, in the words that Tiled shows.
    QString label;
    qint64 uses = 0;
    /// The path of its picture, if it has one, and its part of that; a null area is all of it.
    QString picture;
    QRect area;
};

/// What reading a map needs from outside, and what it could not do without the user.
struct TileMapping {
    /// The map's tilesets are looked for in this folder. It is empty for a map that is not a file.
    QString folder;
    /// Holds the user's choices, keyed by UnknownTile::label.
    std::map<QString, Kind> chosen;
    /// Reading fills this list, with the most used tile first.
    std::vector<UnknownTile> unknown;
};

} // namespace gridcade::tiled
