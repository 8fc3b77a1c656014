#pragma once

#include "core/daleks/replay.h"
#include "core/lemonade/retro/retro_game.h"
#include "core/level/level.h"

// A saved game or a replay is a level file with one more key, so it carries all that it needs and opens like
// a level.
namespace gridcade {

constexpr std::string_view savedGameKey = "savedGame";
constexpr int savedGameVersion = 1;

using SavedGame = std::variant<lemonade::Game, lemonade::RetroGame, daleks::Game, daleks::Replay>;

struct GameInProgress {
    /// As it is being played, which an editor may since have changed.
    Level level;
    SavedGame game;
    /// False until the player has done anything.
    bool isWorthKeeping = true;
    /// It belongs to the game's card and not to its level, which is only its first board.
    bool isQuickPlay = false;
};

std::optional<SavedGame> readSavedGame(const JsonValue& value, const Level& level);
Json writeSavedGame(SavedGame game);

} // namespace gridcade
