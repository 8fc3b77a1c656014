#pragma once

#include "app/model/open_level.h"
#include "app/model/storage/kept_games.h"

#include <QCoreApplication>

namespace gridcade::app {

class Workspace;

/// Decides which game a level opens with: the one that was left on it, a run, a journey, or else a new one.
class GameStarter {
    Q_DECLARE_TR_FUNCTIONS(GameStarter)
public:
    GameStarter(Workspace& workspace, WorkspaceUi& ui, SeedSource seeds);

    void quickPlay(GameId game);
    /// Brings up the journey. If that cannot be read or stored, it says so and opens a level by itself.
    void continueJourney(GameId game);

    /// Goes on with the level's saved game, or else with the one that was left on it.
    OpenLevel& openLoaded(LoadedLevel loaded);
    OpenLevel& resume(KeptGame kept);
    /// Returns whether there was an unfinished game in an earlier version of this shipped level.
    bool resumeInEarlierVersion(const Level& level);

    /// Brings up the run that was left under the same rules as `fresh`, and returns it. If there is none, it
    /// opens `fresh` and returns null.
    OpenLevel* resumeOrStartRun(LoadedLevel fresh, std::uint64_t seed);
    void startNewRun(OpenLevel& from, const LoadedLevel& fresh);
    void closeIfEmptyRun(OpenLevel& level);

private:
    OpenLevel& add(Level content, std::uint64_t seed, bool isQuickPlay, const SavedGame* savedGame);

    Workspace& m_workspace;
    Storage& m_storage;
    WorkspaceUi& m_ui;
    SeedSource m_seeds;
};

} // namespace gridcade::app
