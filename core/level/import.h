#pragma once

#include "core/level/pack.h"
#include "core/level/results/shared_result.h"
#include "core/level/tiled/tile_mapping.h"

namespace gridcade {

/// Whatever a file or the clipboard held.
struct Imported {
    /// If there is a pack, only the warnings in here mean anything.
    LoadedLevel loaded;
    std::optional<LevelPack> pack;
    /// Saving over a Tiled map would lose its layers, even if its name ends in .json.
    bool isTiledMap = false;
    /// The user has said what a Tiled map's tiles are, which is work that no file holds yet.
    bool holdsUsersChoices = false;
    /// The names of the patterns that were read from a zip archive.
    QStringList entries;
    /// If there is a result, `loaded` holds its level. The result has not been verified.
    std::optional<SharedResult> result;
};

/// Reads a level, a pack, a result, a shared line, a picture, a Tiled map, a Life pattern or a zip archive of
/// those. The content decides which.
Result<Imported> importBytes(const QByteArray& bytes, tiled::TileMapping& mapping,
                             ImportOptions options = {});
Result<Imported> importFile(const QString& path, const ImportOptions& options = {});
/// Writes the pack, the result, or the level with its saved game.
QByteArray importedToJson(const Imported& imported);
/// Refuses a pack, and says what to do instead.
Result<LoadedLevel> onlyLevel(Imported imported);

} // namespace gridcade
