#pragma once

#include "app/model/workspace.h"
#include "app/shell/level_tab.h"

#include <QMainWindow>

class QProgressDialog;

namespace gridcade::app {

class HomePage;
class LevelTabs;
class MenuBar;
class Notice;

/// Shows a Workspace: the home screen, and a tab for each open level. Only the tab in front is given time.
class MainWindow : public QMainWindow {
    Q_OBJECT
public:
    MainWindow(Workspace& workspace, Services& services);
    ~MainWindow() override;

    Workspace& workspace() const { return m_workspace; }
    Services& services() const { return m_services; }
    Notice& notice() const { return *m_notice; }

    /// Returns null on the home screen.
    LevelTab* currentTab() const;
    /// Returns null if the level has been closed.
    LevelTab* tabOf(const OpenLevel& level) const;
    void showHome();
    /// This needs a level in front.
    void showResultsOfLevel();
    /// The level in front must be from a pack.
    void showPackOfLevel();
    /// Moves through the tabs, round the ends.
    void cycleTabs(int step);

    /// Keeps every game, unsaved change and setting at once, since the app is about to be ended.
    void keepEverything();
    /// In a run that nobody watches, what needs an answer to be opened is an error instead.
    void neverAsk() { m_mayAsk = false; }
    bool mayAsk() const { return m_mayAsk; }

protected:
    bool event(QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void restoreSize();
    void connectHome();
    void connectResults();
    QList<QObject*> commandTargets();

    void addTab(const std::shared_ptr<OpenLevel>& level);
    void removeTab(const OpenLevel& level);
    void showCurrentLevel();
    /// Names the tabs and the window. Tabs of the same name are numbered.
    void showNames();
    void showWindowTitle();
    void showReading(const QString& name);
    void showRefusal(const QString& reason);

    void applyPreferences();
    void applyPause();

    Workspace& m_workspace;
    Services& m_services;
    std::unique_ptr<WorkspaceUi> m_dialogs;
    LevelTabs* m_tabs = nullptr;
    HomePage* m_home = nullptr;
    Notice* m_notice = nullptr;
    MenuBar* m_menus = nullptr;
    QProgressDialog* m_reading = nullptr;
    int m_theme;
    bool m_isInBackground = false;
    bool m_mayAsk = true;
};

} // namespace gridcade::app
