#pragma once

#include "app/model/level_source.h"
#include "app/model/workspace_ui.h"
#include "core/level/import.h"

namespace gridcade::app {

/// What came of reading a level. The reading needs no answer from the user, so it may be done on any thread.
struct LevelReading {
    Result<Imported> imported;
    /// The stampOf the bytes that were read, or the stampOfEntry of a pack's level.
    QString stamp;
    /// The bytes are kept only for a Tiled map that has unknown tiles.
    QByteArray bytes;
    tiled::TileMapping mapping;

    static LevelReading of(const LevelSource& source);
    /// A Tiled map looks for its tilesets in the folder.
    static LevelReading of(const QByteArray& bytes, const QString& folder,
                           const std::map<QString, tiled::Kind>& chosenTiles = {});

    /// If the map had unknown tiles, lets the user say what they are and reads it again.
    void askAboutTiles(WorkspaceUi& ui);
};

} // namespace gridcade::app
