#pragma once

#include "app/model/open_level.h"

namespace gridcade::app {

/// Where Continue leads. At most one of the level, the game and the source is set.
struct Continuation {
    OpenLevel* level = nullptr;
    /// This stands for what the game's Play button opens.
    std::optional<GameId> game;
    std::optional<LevelSource> source;
    /// This is the title of the source's level, if it has one and is quick to read.
    QString title;

    bool leadsAnywhere() const { return level || game || source; }
};

/// Returns false for a level whose game is over, or is a run without a move.
bool hasSomethingToContinue(const OpenLevel& level);

/// Decides both what Continue says and what it does. It leads to the level that was last in front, or if that
/// is null, to what was played last. It never leads to a file that is gone.
Continuation continuationOf(OpenLevel* lastInFront, const Preferences& preferences,
                            const std::vector<GameModel>& games);

} // namespace gridcade::app
