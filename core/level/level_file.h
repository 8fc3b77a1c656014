#pragma once

#include "core/level/saved_game.h"

namespace gridcade {

constexpr int levelVersion = 1;

struct LoadedLevel {
    Level level;
    QStringList warnings;
    std::optional<SavedGame> savedGame;
};

/// Reads a JSON level or a Life pattern. The content decides which, never the file's name.
Result<LoadedLevel> parseLevel(const QByteArray& bytes);
Result<LoadedLevel> loadLevel(const QString& path);

QByteArray levelToJson(const Level& level, const std::optional<SavedGame>& game = {});
/// The extension picks the format.
Result<void> saveLevel(const Level& level, const QString& path, const std::optional<SavedGame>& game = {});
/// Checks that saveLevel can write this game under this name.
Result<void> checkSaveName(GameId game, const QString& path);

/// Returns ".life.json", ".daleks.json" or ".town.json".
QString usualSuffix(GameId game);

} // namespace gridcade
