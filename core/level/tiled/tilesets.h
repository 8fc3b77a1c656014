#pragma once

#include "core/base/json_reader.h"
#include "core/level/tiled/tile_mapping.h"

#include <QPointF>
#include <QSizeF>

namespace gridcade::tiled {

/// Reads a number of pixels, which in Tiled may have a fraction. An absent value is 0.
double numberIn(const JsonValue& value);
/// Reads the type, which Tiled 1.9 calls "class" and other versions call "type".
QString typeOf(const JsonValue& tileOrObject);

struct Tileset {
    struct Tile {
        QString type;
        /// A tile has its own picture only in a collection of images.
        QString picture;
    };

    std::uint32_t firstGid = 1;
    QString name;
    QString picture;
    QSize tileSize;
    int columns = 0;
    int margin = 0;
    int spacing = 0;
    QPointF offset;
    QString alignment;
    std::map<std::uint32_t, Tile> tiles;
};

/// A map's tilesets, embedded or in files, which say what its tile numbers stand for. Tiles are known by
/// name, because Tiled renumbers them.
class Tilesets {
public:
    Tilesets(const JsonValue& map, TileMapping& mapping);

    /// Returns the tileset of a tile number without its flags, which must not be 0.
    const Tileset& ownerOf(std::uint32_t gid) const;
    /// These count each use of what they do not know, and leave it out.
    Kind kindOfTile(std::uint32_t gid);
    Kind kindOfObject(const QString& type, const QString& name, std::uint32_t gid);

    /// Refuses the map if it used anything unknown, and lists that in the mapping.
    void finish(const JsonValue& map);

private:
    struct Meaning {
        std::optional<Kind> kind;
        UnknownTile tile;
    };
    Meaning meaningOf(std::uint32_t gid) const;
    std::optional<Kind> chosenFor(const QString& label) const;

    TileMapping& m_mapping;
    /// The key is a tileset's first tile number. The first entry stands for numbers that no tileset has.
    std::map<std::uint32_t, Tileset> m_sets{{0, Tileset{.firstGid = 0}}};
    std::map<std::uint32_t, Meaning> m_tiles;
    std::map<QString, qint64> m_unknownObjects;
    QStringList m_missingFiles;
    /// What is wrong with each tileset file that is there but cannot be read.
    QStringList m_faults;
};

} // namespace gridcade::tiled
