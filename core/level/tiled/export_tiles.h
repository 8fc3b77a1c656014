#pragma once

#include "core/base/error.h"
#include "core/level/tiled/tileset_pictures.h"

namespace gridcade::tiled {

/// How an object is shown in Tiled.
struct ShownTile {
    /// The tile's number, with the flag that mirrors it.
    std::uint32_t gid = 0;
    QSize size;
    /// This is how far the tileset's offset moves the picture to the right, in pixels.
    int shift = 0;
    /// The tile has a footprint, which the object inherits unless it states its own.
    bool hasFootprint = false;
    /// The tile does not say what the object is.
    bool isPlaceholder = false;
};

/// The tilesets of an exported town: our two, and one of the town's own pictures.
class ExportTiles {
public:
    explicit ExportTiles(const lemonade::Town& town);

    static std::uint32_t gidOf(lemonade::Ground ground);
    ShownTile tileFor(const lemonade::TownObject& object) const;
    Json tilesets() const;
    /// Writes the pictures that the folder lacks.
    Result<void> savePictures(const QString& folder) const;

private:
    struct OwnPicture {
        QString type;
        lemonade::Footprint footprint;
        /// The name holds a hash, so that maps can share a folder.
        QString file;
        QByteArray bytes;
        QSize size;
    };

    std::vector<OwnPicture> m_own;
};

/// Returns one of Tiled's custom properties.
Json propertyOf(std::string_view name, std::string_view type, const Json& value);
Json sizeProperty(lemonade::Footprint size);

} // namespace gridcade::tiled
