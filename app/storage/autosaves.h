#pragma once

#include "core/level/level_file.h"

// The game that was last played on each level, in the XDG data folder.
namespace gridcade::app {

/// Keeps games apart that start from the same level, so that one from a file or from a given seed does not
/// take the place of the level's own.
enum class AutosaveSlot : std::uint8_t { Own, Opened, Seeded };

QString autosavePath(const Level& level, AutosaveSlot slot);
/// For the game that a card starts.
QString autosavePath(GameId game, AutosaveSlot slot);
/// Whether a saved game is the user's own file, or was kept from one.
bool stemsFromOpenedFile(const QString& path);

/// Quick, where finding a large level's path is not.
bool mayHaveAutosave(const Level& level);
bool isAutosave(const QString& path);

/// Nothing if there is none. One that cannot be read is set aside, and the error says where.
Result<std::optional<LoadedLevel>> loadAutosave(const QString& path);
Result<void> storeAutosave(const GameInProgress& game, const QString& path);

} // namespace gridcade::app
