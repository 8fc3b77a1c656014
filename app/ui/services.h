#pragma once

#include "app/model/game_session.h"
#include "app/ui/audio/audio.h"
#include "app/ui/commands/command_registry.h"
#include "app/ui/game_info.h"
#include "app/ui/game_loop.h"

namespace gridcade::app {

/// What the shell and every screen share.
struct Services {
    Services(Storage& storage, std::vector<GameInfo> knownGames)
        : preferences(storage.preferences), records(storage.records), games(std::move(knownGames)),
          commands(storage.preferences)
    {
    }

    const GameInfo& infoOf(GameId game) const { return *std::ranges::find(games, game, &GameInfo::id); }

    Preferences& preferences;
    Records& records;
    /// They are in GameId's order.
    const std::vector<GameInfo> games;
    CommandRegistry commands;
    Audio audio;
    GameLoop loop;
    /// It is false for a run started with --no-sound, which leaves the settings alone.
    bool soundAllowed = true;
};

} // namespace gridcade::app
