#pragma once

#include "app/model/level_source.h"
#include "core/level/import.h"

namespace gridcade::app {

class Workspace;

/// Levels on their way into a pack. Reading them needs no answer from the user, so it may be done on any
/// thread.
struct GatheredLevels {
    std::vector<Level> levels;
    /// These say what could not be read, and what was left out of the rest.
    QStringList remarks;

    /// A pack among the files gives all its levels.
    static GatheredLevels ofFiles(const QList<LevelSource>& files);
    /// Reads the first of these pasted or dropped contents that holds a level or a pack.
    static GatheredLevels ofContents(const QByteArrayList& contents);
};

/// Returns the plain levels among the user's files. It passes over packs, saved games, and files that are
/// damaged or slow to read.
std::vector<Level> ownLevelsAmong(const QStringList& files);

/// What the user has at hand to put into a pack.
struct OfferedLevels {
    /// Each is as it would be saved.
    std::vector<Level> inTabs;
    /// These are the user's files that no tab shows.
    QStringList otherFiles;

    static OfferedLevels in(Workspace& workspace);
};

} // namespace gridcade::app
