#pragma once

#include "app/shell/level_tab.h"

#include <QMainWindow>
#include <QPointer>

class QTabWidget;

namespace gridcade {
struct Imported;
struct LevelPack;
} // namespace gridcade

namespace gridcade::app {

class HomePage;
struct KeptGame;
class Notice;
class Recovery;

/// The home screen and a tab for each open level. Only the tab in front is given time.
class MainWindow : public QMainWindow {
    Q_OBJECT
public:
    explicit MainWindow(Services& services);
    ~MainWindow() override;

    /// Null on the home screen.
    LevelTab* currentTab() const;

    /// Shows any error, and then leaves everything as it was.
    Result<void> openFile(const QString& path);
    void openWithDialog();
    void quickPlay(GameId game);
    void newLevel(GameId game);
    /// These return whether it was done.
    bool save(LevelTab& tab, bool alwaysAsk = false);
    bool saveGame(LevelTab& tab, bool alwaysAsk = true);
    /// For Life: writes the generation on show to a file of its own, and leaves the level as it is.
    bool saveGeneration(LevelTab& tab);
    /// The game while one is being played on a level with nothing to save, and otherwise the level.
    bool saveWhatIsShown(LevelTab& tab);
    bool closeTab(LevelTab& tab);
    /// Opens another level in the tab's place. The tab stays if that fails, or if the user will not let it
    /// go.
    void replaceTab(LevelTab& tab, const QString& path);
    /// Asks about the unsaved changes of an app that has died, if there are any.
    void offerRecovery();
    /// Keeps every game and unsaved change at once, without a question, since the app is about to be ended.
    void keepEverything();
    /// For a run that nobody watches: what needs an answer to be opened is an error instead.
    void neverAsk() { m_mayAsk = false; }

    void openClipboard();
    void copyAsLine(LevelTab& tab);
    void exportPicture(LevelTab& tab);
    void exportToTiled(LevelTab& tab);
    /// `from` is a pack to start from, or empty.
    void makePack(const QString& from);

    void showHome();
    /// Moves through the tabs, round the ends.
    void cycleTabs(int step);
    void showSettings();

Q_SIGNALS:
    /// Which tab is in front, or anything about it.
    void tabChanged();

protected:
    bool event(QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    LevelTab& addTab(Level level, std::uint64_t seed, bool isQuickPlay, const SavedGame* savedGame = nullptr);

    /// Goes on with its saved game, or else with the one that was left on it.
    LevelTab& openLevel(LoadedLevel loaded);
    LevelTab& resume(KeptGame kept);
    /// Brings up the run that was left under the same rules as `fresh`, and returns its tab. If there is
    /// none, it opens `fresh` and returns null.
    LevelTab* resumeOrStart(LoadedLevel fresh, std::uint64_t seed);
    void startNewRun(LevelTab& from, const LoadedLevel& fresh);
    /// Shows any error.
    Result<void> keepGame(LevelTab& tab);
    void keepGames();
    /// Once an edited level has been saved over its file, nothing else would lead to the game on the old one.
    void keepGameOfReplacedLevel(LevelTab& tab);
    std::vector<LevelTab*> levelTabs() const;

    void openFiles(const QStringList& paths);
    /// Returns the file's whole path, or shows the error and returns nothing.
    QString store(LevelTab& tab, const QString& path, const Level& level,
                  const std::optional<SavedGame>& game);
    /// Keeps its game, and asks about whatever would be lost with it.
    bool mayDrop(LevelTab& tab);
    void removeTab(LevelTab& tab);

    /// Lets the user say what the unknown tiles of a Tiled map are.
    Result<Imported> importAsking(const QByteArray& bytes, const QString& folder);
    /// Opens the first that holds a level.
    void openContents(const QByteArrayList& contents);
    void keepPack(const LevelPack& pack);
    void showPack(const QString& path);

    void continuePlaying();
    void activateTab();
    void showTitles();
    void applyPreferences();
    void applyPause();

    Services& m_services;
    std::unique_ptr<Recovery> m_recovery;
    QTabWidget* m_tabs;
    HomePage* m_home;
    Notice* m_notice;
    QPointer<LevelTab> m_lastTab;
    int m_theme;
    bool m_inBackground = false;
    bool m_mayAsk = true;
};

} // namespace gridcade::app
