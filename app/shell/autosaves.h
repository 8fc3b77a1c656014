#pragma once

#include "core/level/level_file.h"

// The game that was last played on each level, in the XDG data folder.
namespace gridcade::app {

/// `slot` keeps games apart that start from the same level.
QString autosavePath(const Level& level, const QString& slot);
/// For the game that a card starts.
QString autosavePath(GameId game, const QString& slot);

/// Quick, where finding a large level's path is not.
bool mayHaveAutosave(const Level& level);
bool isAutosave(const QString& path);

/// Nothing if there is none. One that cannot be read is set aside, and the error says where.
Result<std::optional<LoadedLevel>> loadAutosave(const QString& path);
Result<void> storeAutosave(const GameInProgress& game, const QString& path);

} // namespace gridcade::app
