#pragma once

#include "app/model/level_source.h"
#include "app/model/storage/records.h"
#include "core/level/import.h"

// Packs of levels as files that are played in order. These functions may be called on any thread.
namespace gridcade::app {

/// Reading a file with more bytes than this on the window's thread would hold up the window.
constexpr qint64 largestQuickFile = 500'000;

/// Reads any file, or one level of a pack.
Result<Imported> importSource(const LevelSource& source);

/// The last pack that was read stays in memory until its file changes.
Result<std::shared_ptr<const LevelPack>> packAt(const QString& path);
/// Saves packAt() from reading a pack again that has just been read from this path.
void rememberPack(const QString& path, LevelPack pack);
/// Reads the file whatever is in memory, since a file's date and size can hide a change.
Result<LevelPack> rereadPack(const QString& path);

/// Only a pack's own JSON file is written over. A picture or a zip archive holds more than the pack.
bool isPackWrittenInPlace(const QString& path);
Result<void> writePack(const QString& path, const LevelPack& pack);
/// Returns the stampOfEntry of one level of a pack, or nothing if it cannot be read.
QString stampOfEntryAt(const LevelSource& source);

/// Returns the pack's title, or else its file's name.
QString nameOfPack(const QString& path);
/// Returns the levels in order, or none if the pack cannot be read.
QList<LevelSource> levelsOfPack(const QString& path);
/// Returns the level after those that have been won, or the first again once all have been.
std::optional<LevelSource> packLevelToPlay(const QString& path, const Records& records);

/// How far the player has got in a pack. Only the levels that can be won count.
struct PackProgress {
    int levels = 0;
    int won = 0;
    int stars = 0;
};
PackProgress progressIn(const LevelPack& pack, const Records& records);

/// A pattern, or a town without end, cannot be won.
bool earnsStars(const Level& level);

} // namespace gridcade::app
