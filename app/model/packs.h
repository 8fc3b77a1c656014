#pragma once

#include "app/model/storage/campaign.h"
#include "core/level/import.h"

// The window knows levels by path, and the third level of a pack has the path PACK/3, which no file can have.
namespace gridcade::app {

/// Reading a larger file for its title or picture would hold up the window.
constexpr qint64 largestPreviewed = 500'000;

/// Empty unless the path names a level of a pack.
QString packOfLevel(const QString& path);
/// Any file, or a level of a pack.
Result<Imported> importPath(const QString& path);

/// The last pack is kept in memory until its file changes.
Result<std::shared_ptr<const LevelPack>> packAt(const QString& path);
/// Its title, or else its file's name.
QString nameOfPack(const QString& path);
/// In order; empty if it cannot be read.
QStringList levelsOfPack(const QString& path);
/// Empty after the last, and for a level of no pack.
QString nextLevelOfPack(const QString& levelPath);
/// Such as "2 of 3"; empty for a level of no pack.
QString placeInPack(const QString& levelPath);
/// The level after those that have been won; the first again once all have.
QString packLevelToPlay(const QString& path, const Records& records);

/// A pattern, or a town without end, cannot be won.
bool earnsStars(const Level& level);

} // namespace gridcade::app
