#pragma once

#include "core/lemonade/town/town.h"

#include <QRect>

namespace gridcade::tiled {

/// What a tile stands for: one of our grounds, or past those one of our objects.
using Kind = int;
constexpr Kind leftOut = -1;
constexpr Kind firstObjectKind = lemonade::groundSpecs.size();

constexpr Kind kindOf(lemonade::ObjectType type)
{
    return firstObjectKind + static_cast<int>(type);
}

inline Kind kindCount()
{
    return firstObjectKind + static_cast<int>(lemonade::objectNames().size());
}

inline std::string_view nameOf(Kind kind)
{
    return kind < firstObjectKind ? lemonade::groundSpecs[kind].id
                                  : lemonade::objectNames()[kind - firstObjectKind];
}

/// A tile, or a type of object, that a map uses and we do not know.
struct UnknownTile {
    /// The label tells this tile from all others in the map, in the words that Tiled shows.
    QString label;
    qint64 uses = 0;
    /// The path of its picture, if it has one, and its part of that; a null area is all of it.
    QString picture;
    QRect area;
    /// This is what it becomes unless the user says otherwise.
    Kind guess = leftOut;
};

/// What reading a map needs from outside, and what the user may want to decide.
struct TileMapping {
    /// The map's tilesets and templates are looked for in this folder. It is empty for a map that is not a
    /// file.
    QString folder;
    /// Holds the user's choices, keyed by UnknownTile::label.
    std::map<QString, Kind> chosen;
    /// Reading fills this list, with the most used tile first.
    std::vector<UnknownTile> unknown;
};

} // namespace gridcade::tiled
