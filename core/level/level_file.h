#pragma once

#include "core/level/saved_game.h"

namespace gridcade {

/// This is the newest version of the level format.
constexpr int levelVersion = 2;

/// Returns the oldest version that can hold the level. It is written as that, so that older apps open all
/// they can.
int versionOf(const Level& level);

struct LoadedLevel {
    Level level;
    QStringList warnings;
    std::optional<SavedGame> savedGame;
};

/// What reading a Life pattern may need besides its bytes.
struct ImportOptions {
    life::RuleShelf rules;
    /// If this is not empty, it picks one of the patterns in a zip archive.
    QString entry;
};

/// Reads a JSON level or a Life pattern. The content decides which, never the file's name.
Result<LoadedLevel> parseLevel(const QByteArray& bytes);
Result<LoadedLevel> loadLevel(const QString& path, const ImportOptions& options = {});

QByteArray levelToJson(const Level& level, const std::optional<SavedGame>& game = {});
/// The extension picks the format.
Result<void> saveLevel(const Level& level, const QString& path, const std::optional<SavedGame>& game = {});
/// Checks that saveLevel can write this game under this name.
Result<void> checkSaveName(GameId game, const QString& path);

/// Returns ".life.json", ".daleks.json" or ".town.json".
QString usualSuffix(GameId game);

} // namespace gridcade
