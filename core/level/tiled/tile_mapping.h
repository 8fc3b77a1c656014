#pragma once

#include "core/lemonade/town/town.h"

#include <QRect>

namespace gridcade::tiled {

/// What a tile stands for: one of our grounds, or past those one of our objects.
using Kind = int;
constexpr Kind leftOut = -1;

constexpr std::array<std::string_view, lemonade::groundLetters.size()> groundNames{
    "grass", "pavement", "road", "crossing", "sand", "quicksand", "water"};
constexpr Kind firstObjectKind = groundNames.size();

inline Kind kindCount()
{
    return firstObjectKind + static_cast<int>(lemonade::objectNames().size());
}

inline std::string_view nameOf(Kind kind)
{
    return kind < firstObjectKind ? groundNames[kind] : lemonade::objectNames()[kind - firstObjectKind];
}

/// Our tileset's picture has a tile for each of the first kinds, in their order.
constexpr int tilesInPicture = 35;

/// Returns the number of the tile that shows this kind. A type of object that is newer than the picture
/// borrows the house's tile if people walk to it, and otherwise the tree's.
inline int tileOf(Kind kind)
{
    using lemonade::ObjectType;
    if (kind < tilesInPicture)
        return kind;
    const bool isVisited = purposeOf(static_cast<ObjectType>(kind - firstObjectKind)).has_value();
    return firstObjectKind + static_cast<int>(isVisited ? ObjectType::House : ObjectType::Tree);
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
