#include "app/shell/menus.h"

#include "app/shell/help.h"
#include "app/model/packs.h"
#include "app/ui/icons.h"
#include "app/ui/widgets.h"

#include <QFileInfo>
#include <QMenuBar>
#include <QMessageBox>

namespace gridcade::app {
namespace {

class Menus {
    Q_DECLARE_TR_FUNCTIONS(Menus)
public:
    Menus(MainWindow& window, Preferences& preferences) : m_window(window), m_preferences(preferences) {}

    void addFileMenu();
    void addEditMenu();
    void addViewMenu();
    void addShareMenu();
    void addHelpMenu();

private:
    using Keys = QList<QKeySequence>;

    QAction* add(QMenu* menu, const QString& text, const Keys& keys, const std::function<void()>& act)
    {
        QAction* action = menu->addAction(text, &m_window, act);
        action->setShortcuts(keys);
        return action;
    }

    /// Enabled only while a level is in front for which `applies` holds.
    void addForTab(QMenu* menu, const QString& text, const Keys& keys,
                   const std::function<void(LevelTab&)>& act, bool (*applies)(LevelTab&) = nullptr)
    {
        MainWindow* window = &m_window;
        QAction* action = add(menu, text, keys, [window, act] { act(*window->currentTab()); });
        QObject::connect(window, &MainWindow::tabChanged, action, [=] {
            action->setEnabled(window->currentTab() && (!applies || applies(*window->currentTab())));
        });
    }

    void addFlag(QMenu* menu, const QString& text, const Keys& keys, Preference<bool> flag)
    {
        Preferences* preferences = &m_preferences;
        QAction* action = add(menu, text, keys, [=] { preferences->set(flag, !(*preferences)[flag]); });
        action->setCheckable(true);
        const auto follow = [=] { action->setChecked((*preferences)[flag]); };
        QObject::connect(preferences, &Preferences::changed, action, follow);
        follow();
    }

    void addRecentMenu(QMenu* parent);
    void addEditorActions(QMenu* menu, QList<QAction*> (*choose)(const editor::Actions&));

    MainWindow& m_window;
    Preferences& m_preferences;
};

void Menus::addRecentMenu(QMenu* parent)
{
    QMenu* menu = parent->addMenu(tr("Open &recent"));
    menu->setObjectName("recent");
    menu->setToolTipsVisible(true);
    QObject::connect(menu, &QMenu::aboutToShow, menu,
                     [menu, window = &m_window, preferences = &m_preferences] {
                         menu->clear();
                         const QStringList paths = preferences->recentFiles();
                         for (const QString& path : paths)
                             menu->addAction(plainMenuText(QFileInfo(path).fileName()), window,
                                             [=] { window->openFile(path); })
                                 ->setToolTip(plainToolTip(path));
                         menu->addSeparator();
                         menu->addAction(tr("Clear this list"), preferences, &Preferences::clearRecentFiles)
                             ->setEnabled(!paths.isEmpty());
                     });
}

/// They belong to the tab in front, and are in the menu only while it is open, or their keys would work in
/// every tab.
void Menus::addEditorActions(QMenu* menu, QList<QAction*> (*choose)(const editor::Actions&))
{
    menu->addSeparator();
    QAction* place = menu->addSeparator();
    const auto wanted = [window = &m_window, choose] {
        const LevelTab* tab = window->currentTab();
        return tab && tab->takesEdits() ? choose(tab->editorActions()) : QList<QAction*>();
    };
    QObject::connect(menu, &QMenu::aboutToShow, menu, [=] { menu->insertActions(place, wanted()); });
    QObject::connect(menu, &QMenu::aboutToHide, menu, [=] {
        for (QAction* action : wanted())
            menu->removeAction(action);
    });
}

void Menus::addFileMenu()
{
    MainWindow* window = &m_window;
    QMenu* menu = m_window.menuBar()->addMenu(tr("&File"));
    QMenu* play = menu->addMenu(tr("&Play"));
    QMenu* create = menu->addMenu(tr("&New level"));
    for (const GameInfo& game : allGames()) {
        const auto digit = static_cast<Qt::Key>(Qt::Key_1 + static_cast<int>(game.id));
        add(play, '&' + game.name, {Qt::CTRL | digit}, [window, id = game.id] {
            window->quickPlay(id);
        })->setIcon(game.icon);
        add(create, tr("%1 &%2").arg(game.name, game.levelWord), {}, [window, id = game.id] {
            window->newLevel(id);
        })->setIcon(game.icon);
    }
    add(menu, tr("New level of this &game"), {QKeySequence::New}, [window] {
        window->newLevel(window->currentTab() ? window->currentTab()->document().level().game()
                                              : GameId::Lemonade);
    });
    add(menu, tr("&Open…"), {QKeySequence::Open}, [window] { window->openWithDialog(); });
    addRecentMenu(menu);
    menu->addSeparator();
    addForTab(menu, tr("&Save"), {QKeySequence::Save},
              [window](LevelTab& tab) { window->saveWhatIsShown(tab); });
    addForTab(menu, tr("Save the level &as…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_S},
              [window](LevelTab& tab) { window->save(tab, true); });
    addForTab(
        menu, tr("Save the ga&me as…"), {Qt::CTRL | Qt::Key_G},
        [window](LevelTab& tab) { window->saveGame(tab); },
        [](LevelTab& tab) { return tab.document().level().game() != GameId::Life && !tab.isEditing(); });
    addForTab(
        menu, tr("Save &this generation as…"), {Qt::CTRL | Qt::ALT | Qt::Key_S},
        [window](LevelTab& tab) { window->saveGeneration(tab); },
        [](LevelTab& tab) { return tab.document().level().game() == GameId::Life; });
    menu->addSeparator();
    addForTab(menu, tr("&Close"), {Qt::CTRL | Qt::Key_W}, [window](LevelTab& tab) { window->closeTab(tab); });
    add(menu, tr("&Quit"), {Qt::CTRL | Qt::Key_Q}, [window] { window->close(); });
}

void Menus::addEditMenu()
{
    QMenu* menu = m_window.menuBar()->addMenu(tr("&Edit"));
    addForTab(menu, tr("&Undo"), {QKeySequence::Undo}, &LevelTab::undo,
              [](LevelTab& tab) { return tab.canUndo(); });
    addForTab(menu, tr("&Redo"), {Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y}, &LevelTab::redo,
              [](LevelTab& tab) { return tab.takesEdits() && tab.document().undoStack().canRedo(); });
    addEditorActions(menu, [](const editor::Actions& actions) {
        return actions.clipboard + actions.selecting + actions.transforms + actions.sizing;
    });
    addForTab(menu, tr("Switch between &playing and editing"), {Qt::Key_F5},
              [](LevelTab& tab) { tab.setEditing(!tab.isEditing()); });
    menu->addSeparator();
    add(menu, tr("&Settings…"), {Qt::CTRL | Qt::Key_Comma}, [window = &m_window] { window->showSettings(); });
}

void Menus::addViewMenu()
{
    MainWindow* window = &m_window;
    QMenu* menu = m_window.menuBar()->addMenu(tr("&View"));
    add(menu, tr("&Home"), {Qt::CTRL | Qt::Key_H}, [window] { window->showHome(); });
    add(menu, tr("&Next tab"), {Qt::CTRL | Qt::Key_Tab, Qt::CTRL | Qt::Key_PageDown},
        [window] { window->cycleTabs(1); });
    add(menu, tr("&Previous tab"), {Qt::CTRL | Qt::SHIFT | Qt::Key_Tab, Qt::CTRL | Qt::Key_PageUp},
        [window] { window->cycleTabs(-1); });
    menu->addSeparator();
    addForTab(menu, tr("Zoom &in"), {Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal},
              [](LevelTab& tab) { tab.canvas().zoomIn(); });
    addForTab(menu, tr("Zoom &out"), {Qt::CTRL | Qt::Key_Minus},
              [](LevelTab& tab) { tab.canvas().zoomOut(); });
    addForTab(menu, tr("&Fit to the window"), {Qt::CTRL | Qt::Key_0},
              [](LevelTab& tab) { tab.canvas().fit(); });
    add(menu, tr("Full &screen"), {Qt::Key_F11},
        [window] { window->setWindowState(window->windowState() ^ Qt::WindowFullScreen); });
    addEditorActions(menu, [](const editor::Actions& actions) {
        return QList{actions.grid, actions.minimap} + actions.layers;
    });
    addFlag(menu, tr("Frame &rate"), {Qt::Key_F3}, preference::showFrameRate);
    addFlag(menu, tr("&Mute"), {Qt::CTRL | Qt::Key_M}, preference::muted);
}

void Menus::addShareMenu()
{
    MainWindow* window = &m_window;
    QMenu* menu = m_window.menuBar()->addMenu(tr("Sh&are"));
    addForTab(menu, tr("&Copy the level as a line"), {Qt::CTRL | Qt::SHIFT | Qt::Key_C},
              [window](LevelTab& tab) { window->copyAsLine(tab); });
    add(menu, tr("&Open from the clipboard"), {Qt::CTRL | Qt::SHIFT | Qt::Key_O},
        [window] { window->openClipboard(); });
    menu->addSeparator();
    addForTab(menu, tr("Export a &picture…"), {}, [window](LevelTab& tab) { window->exportPicture(tab); });
    addForTab(
        menu, tr("Export for &Tiled…"), {}, [window](LevelTab& tab) { window->exportToTiled(tab); },
        [](LevelTab& tab) { return tab.document().level().game() == GameId::Lemonade; });
    menu->addSeparator();
    add(menu, tr("&Make a pack of levels…"), {}, [window] { window->makePack({}); });
    addForTab(
        menu, tr("&Next level of the pack"), {Qt::CTRL | Qt::SHIFT | Qt::Key_N},
        [window](LevelTab& tab) { window->replaceTab(tab, nextLevelOfPack(tab.path())); },
        [](LevelTab& tab) { return !nextLevelOfPack(tab.path()).isEmpty(); });
}

void Menus::addHelpMenu()
{
    QMenu* help = m_window.menuBar()->addMenu(tr("&Help"));
    add(help, tr("&Rules and keys"), {Qt::Key_F1}, [window = &m_window] {
        LevelTab* tab = window->currentTab();

        showHelp(*window, !tab               ? "window"
                          : tab->isEditing() ? "editor"
                                             : infoOf(tab->document().level().game()).manualPage);
    });
    add(help, tr("&About Gridcade"), {}, [window = &m_window] {
        QMessageBox::about(
            window, tr("About Gridcade"),
            tr("Gridcade %1\n\nThree games and a level editor. Free software under the MIT licence.\n\n"
               "Life is John Conway's cellular automaton. Scrapyard and Lemonade Stand are unaffiliated "
               "homages to early computer games, with characters, drawings, levels and sounds of their own.")
                .arg(GRIDCADE_VERSION));
    });
}

} // namespace

void addMenus(MainWindow& window, Preferences& preferences)
{
    Menus menus(window, preferences);
    menus.addFileMenu();
    menus.addEditMenu();
    menus.addViewMenu();
    menus.addShareMenu();
    menus.addHelpMenu();
}

} // namespace gridcade::app
