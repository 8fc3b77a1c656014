#pragma once

#include "app/model/continuation.h"
#include "app/model/game_starter.h"
#include "app/model/level_reloader.h"
#include "app/model/level_saver.h"
#include "app/model/opening_queue.h"
#include "app/model/result_exchange.h"
#include "app/model/storage/recovery.h"

namespace gridcade::app {

/// Owns the open levels and all that is stored. It opens, keeps and closes levels so that no work is lost,
/// and it has no widgets: whatever it must ask or tell goes through a WorkspaceUi.
class Workspace : public QObject {
    Q_OBJECT
public:
    explicit Workspace(std::vector<GameModel> games, SeedSource seeds = {});

    /// Must be called before anything is opened.
    void setUi(WorkspaceUi& ui);
    Storage& storage() { return m_storage; }
    const GameModel& modelOf(GameId game) const;
    OpeningQueue& opening() { return *m_opening; }
    ResultExchange& results() { return *m_results; }

    /// A view may hold on to a level for a moment after it has been closed.
    const std::vector<std::shared_ptr<OpenLevel>>& levels() const { return m_levels; }
    /// Returns the level in front, or null on the home screen.
    OpenLevel* current() const { return m_current; }
    /// Returns the open levels that have been in front, with the latest last.
    const std::vector<OpenLevel*>& frontOrder() const { return m_frontOrder; }
    /// Returns the latest of those, or null. One with nothing to continue gives way to an earlier one.
    OpenLevel* lastInFront() const;
    /// Returns null if the source is not open.
    OpenLevel* findOpen(const LevelSource& source) const;
    void setCurrent(OpenLevel* level);
    /// Brings up the home screen, as if only these levels had been in front, and in this order.
    void leaveForHome(const std::vector<OpenLevel*>& frontOrder);

    /// Shows any error, and then leaves everything as it was.
    /// A file that was pasted or dropped is also copied to the Received shelf.
    Result<void> open(const LevelSource& source, bool isReceivedFile = false);
    /// Opens a source that has been read already, and leaves any error to the caller.
    Result<void> openReading(const LevelSource& source, LevelReading reading, bool isReceivedFile = false);
    /// Opens a level that the player has chosen, and closes those that it takes the place of.
    void choose(const LevelSource& source);
    /// Keeps what was pasted or dropped on the Received shelf, and opens it from there.
    void openReceived(Imported imported);
    /// Opens a level that comes from no source, and brings it to the front.
    OpenLevel& add(Level content, const SessionContext& context);
    void quickPlay(GameId game);
    void newLevel(GameId game);
    /// Returns where continuePlaying() leads.
    Continuation continuation() const;
    void continuePlaying();

    LevelSaver saverOf(OpenLevel& level) { return {level, m_storage.preferences, *m_ui}; }
    /// Asks about whatever would be lost, and returns whether the level was closed.
    bool close(OpenLevel& level);
    /// Opens another level in this one's place. It stays if that fails, or if the user will not let it go.
    void replace(OpenLevel& level, const LevelSource& source);
    /// Asks about every level, and returns whether the app may quit.
    bool prepareToQuit();

    void keepGames();
    /// Keeps every game and unsaved change at once, without a question, since the app is about to be ended.
    void keepEverything();
    /// Asks about the unsaved changes of an app that has died, if there are any.
    void offerRecovery();

Q_SIGNALS:
    void levelOpened(const std::shared_ptr<gridcade::app::OpenLevel>& level);
    void levelClosed(gridcade::app::OpenLevel& level);
    void currentChanged();
    /// The level in front was pasted or dropped.
    void levelReceived(bool isOnShelf);
    /// A pack is shown on the home screen, and is not itself an open level.
    void packOpened(const QString& path);

private:
    bool isOpen(const OpenLevel& level) const;
    void noteInFront(OpenLevel& level);
    /// Passes over the levels that have been closed.
    void setFrontOrder(const std::vector<OpenLevel*>& order);
    /// Also notes whose work the level is, and that it was played last.
    void noteSource(OpenLevel& level, const LevelSource& source);
    void showPack(const QString& path, LevelPack pack);
    void restore(Recovery::Abandoned found);

    /// Shows any error.
    Result<void> keepGame(OpenLevel& level);
    Result<void> reportKeeping(OpenLevel& level, const GameInProgress& game,
                               const Result<GameKeeper::Outcome>& outcome);
    void rememberAsLastPlayed(OpenLevel& level, const GameInProgress& game);
    /// Keeps the level's game, and asks about whatever would be lost with the level.
    bool mayClose(OpenLevel& level);
    void remove(OpenLevel& level);

    std::vector<GameModel> m_games;
    SeedSource m_seeds;
    Storage m_storage;
    WorkspaceUi* m_ui = nullptr;
    std::vector<std::shared_ptr<OpenLevel>> m_levels;
    OpenLevel* m_current = nullptr;
    std::vector<OpenLevel*> m_frontOrder;
    Recovery m_recovery;
    std::unique_ptr<GameStarter> m_starter;
    std::unique_ptr<LevelReloader> m_reloader;
    std::unique_ptr<OpeningQueue> m_opening;
    std::unique_ptr<ResultExchange> m_results;
};

} // namespace gridcade::app
