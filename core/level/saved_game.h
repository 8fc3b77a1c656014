#pragma once

#include "core/daleks/replay.h"
#include "core/lemonade/retro/retro_game.h"
#include "core/level/level.h"

// A saved game or a replay is a level file with one more key, so it carries all that it needs and opens like
// a level.
namespace gridcade {

constexpr std::string_view savedGameKey = "savedGame";
constexpr int savedGameVersion = 2;

using SavedGame = std::variant<lemonade::Game, lemonade::RetroGame, daleks::Game, daleks::Replay>;

struct GameInProgress {
    /// This is the level as it is being played. An editor may since have changed the original.
    Level level;
    SavedGame game;
    /// This is false until the player has done anything.
    bool isWorthKeeping = true;
};

/// Returns the rules of an endless game of Scrapyard that can be played on, and null for any other game.
const daleks::RuleSet* rulesOfRun(const SavedGame& game);
/// Returns whether nothing is left to play or go back to. A business is never finished, since its mornings
/// can be retried.
bool isFinished(const SavedGame& game);
/// Returns whether this is an endless game of Scrapyard in which no move has been made.
bool isUnplayedRun(const SavedGame& game);
/// Returns whether the player would lose anything with this game: it has begun and is not finished.
bool holdsProgress(const SavedGame& game);

std::optional<SavedGame> readSavedGame(const JsonValue& value, const Level& level);
Json writeSavedGame(SavedGame game);

} // namespace gridcade
