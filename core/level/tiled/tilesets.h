#pragma once

#include "core/level/tiled/allowance.h"
#include "core/level/tiled/map_model.h"
#include "core/level/tiled/map_notes.h"

#include <deque>

namespace gridcade::tiled {

/// A tile, whichever number a map or a template gives it. It is valid as long as its Tilesets.
struct TileRef {
    const Tileset* set = nullptr;
    std::uint32_t id = 0;

    /// Returns an empty description for a tile that its tileset says nothing about.
    const TilesetTile& description() const;
    QSize size() const;
};

/// An object with all that its template gives it.
struct WholeObject {
    /// This copy has no properties. Those are the original's, over the template's, over the tile's.
    MapObject object;
    const Properties* templateProperties = nullptr;
    std::optional<TileRef> tile;
};

/// A map's tilesets and templates, embedded or in files. A file that cannot be read is noted, and counts as
/// empty.
class Tilesets {
public:
    Tilesets(const Map& map, const QString& folder, Allowance& allowance, MapNotes& notes);

    /// The number, without its flags, must not be 0.
    TileRef tileOf(std::uint32_t gid) const;
    WholeObject complete(const MapObject& object);
    /// Returns words that tell the tile from all others, such as: tile 3 of "Roads".
    QString labelOf(TileRef tile) const;

private:
    struct LoadedTemplate {
        MapObject object;
        std::optional<TileRef> tile;
    };

    const Tileset* load(const TilesetEntry& entry, const QString& folder);
    const Tileset* keep(Tileset set, const QString& folder);
    const LoadedTemplate& loadTemplate(const QString& source);
    Result<std::string> readText(const QString& path);

    QString m_folder;
    Allowance& m_allowance;
    MapNotes& m_notes;
    /// The first stands for the numbers that no tileset has.
    std::deque<Tileset> m_sets{Tileset()};
    std::map<std::uint32_t, const Tileset*> m_byFirstGid{{0, &m_sets.front()}};
    std::map<QString, const Tileset*> m_byPath;
    std::map<QString, LoadedTemplate> m_templates;
};

} // namespace gridcade::tiled
