#include "app/shell/main_window.h"

#include "app/shell/home/home_page.h"
#include "app/shell/menus.h"
#include "app/shell/notice.h"
#include "app/model/storage/recovery.h"
#include "app/shell/settings_dialog.h"
#include "app/model/packs.h"
#include "app/shell/stray_clicks.h"
#include "app/model/storage/kept_games.h"
#include "app/ui/icons.h"
#include "app/ui/widgets.h"

#include <QApplication>
#include <QFileInfo>
#include <QKeyEvent>
#include <QScreen>
#include <QTabBar>
#include <QTabWidget>

namespace gridcade::app {

namespace {

QString nameOfLastPlayed(const QString& last)
{
    if (const auto game = gameNamed(last))
        return infoOf(*game).name;
    if (const QString pack = packOfLevel(last); !pack.isEmpty())
        return QFileInfo(pack).size() <= largestPreviewed ? nameOfPack(pack) : QFileInfo(pack).baseName();
    const QFileInfo file(last);
    const auto loaded = file.isFile() && file.size() <= largestPreviewed ? loadLevel(last) : fail(QString());
    if (const QString title = loaded ? loaded->level.credits.title.left(200).simplified() : QString();
        !title.isEmpty())
        return title;
    if (!file.exists())
        return {};
    return isKeptGame(last) ? MainWindow::tr("your game") : file.baseName();
}

} // namespace

MainWindow::MainWindow(Services& services)
    : m_services(services), m_recovery(std::make_unique<Recovery>()),
      m_theme(services.preferences[preference::theme])
{
    applyTheme(static_cast<Theme>(m_theme));
    m_tabs = new QTabWidget;
    m_home = new HomePage(services);
    m_notice = new Notice;
    m_tabs->setObjectName("levels");
    m_tabs->setElideMode(Qt::ElideNone);
    m_tabs->addTab(m_home, themedIcon("home"), tr("Home"));
    m_tabs->tabBar()->setFocusPolicy(Qt::NoFocus);
    setCentralWidget(new QWidget);
    columnOf({m_notice, m_tabs}, centralWidget())->setSpacing(0);
    addMenus(*this, services.preferences);
    setWindowIcon(artIcon("logo").pixmap(128));
    setAcceptDrops(true);
    // Qt takes geometry that was cut short for a window of no size.
    constexpr int leastBelievable = 400;
    if (!restoreGeometry(services.preferences.windowGeometry()) ||
        std::min(width(), height()) < leastBelievable)
        // The frame and its title bar need room too.
        resize(
            QSize(1280, 800).boundedTo((screen()->availableSize() - QSize(16, 48)).expandedTo({1024, 640})));

    connect(m_tabs, &QTabWidget::currentChanged, this, &MainWindow::activateTab);
    connect(m_home, &HomePage::playWanted, this, &MainWindow::quickPlay);
    connect(m_home, &HomePage::newLevelWanted, this, &MainWindow::newLevel);
    connect(m_home, &HomePage::levelChosen, this, &MainWindow::openFile);
    connect(m_home, &HomePage::continueWanted, this, &MainWindow::continuePlaying);
    connect(m_home, &HomePage::openWanted, this, &MainWindow::openWithDialog);
    connect(m_home, &HomePage::pasteWanted, this, &MainWindow::openClipboard);
    connect(m_home, &HomePage::linePasted, this,
            [this](const QString& line) { openContents({line.toUtf8()}); });
    connect(m_home, &HomePage::packWanted, this, &MainWindow::makePack);
    connect(m_recovery.get(), &Recovery::troubled, m_notice, &Notice::showMessage);
    for (const IniFile* file : {&services.preferences.file(), &services.records.file()})
        connect(file, &IniFile::failed, m_notice, &Notice::showMessage);
    connect(m_home, &HomePage::settingsWanted, this, &MainWindow::showSettings);
    connect(&services.preferences, &Preferences::changed, this, &MainWindow::applyPreferences);
    applyPreferences();
    activateTab();
}

MainWindow::~MainWindow()
{
    m_services.loop.drive(nullptr);
    m_tabs->disconnect(this);
}

LevelTab* MainWindow::currentTab() const
{
    return qobject_cast<LevelTab*>(m_tabs->currentWidget());
}

std::vector<LevelTab*> MainWindow::levelTabs() const
{
    std::vector<LevelTab*> tabs;
    for (int index = 1; index < m_tabs->count(); ++index)
        tabs.push_back(static_cast<LevelTab*>(m_tabs->widget(index)));
    return tabs;
}

LevelTab& MainWindow::addTab(Level level, std::uint64_t seed, bool isQuickPlay, const SavedGame* savedGame)
{
    const QIcon icon = infoOf(level.game()).icon;
    auto* tab =
        new LevelTab(std::move(level), m_services, seed, isQuickPlay, savedGame, m_home->parentWidget());
    m_recovery->watch(*tab);
    if (m_services.seed)
        tab->keeper().alwaysKeepSeparately();
    connect(tab, &LevelTab::changed, this, &MainWindow::showTitles);
    connect(tab, &LevelTab::saveWanted, this, [this, tab] { save(*tab); });
    connect(&tab->gameScreen(), &Screen::saveWanted, tab, [this, tab] { saveGame(*tab); });
    connect(&tab->gameScreen(), &Screen::progressed, tab, [this, tab] { keepGame(*tab); });
    connect(
        &tab->gameScreen(), &Screen::levelWanted, tab,
        [this, tab](const QString& path) { replaceTab(*tab, path); }, Qt::QueuedConnection);
    connect(&tab->gameScreen(), &Screen::tabWanted, this,
            [this](const LoadedLevel& wanted) { openLevel(wanted); });
    connect(&tab->gameScreen(), &Screen::runWanted, this,
            [this](const LoadedLevel& fresh) { resumeOrStart(fresh, m_services.nextSeed()); });
    connect(&tab->gameScreen(), &Screen::newRunWanted, tab,
            [this, tab](const LoadedLevel& fresh) { startNewRun(*tab, fresh); });
    connect(&tab->gameScreen(), &Screen::troubled, m_notice, &Notice::showMessage);
    connect(&tab->gameScreen(), &Screen::galleryWanted, tab, [this, tab] {
        showHome();
        m_home->showLevelsOf(tab->document().level().game());
    });
    QToolButton* close = iconButton("close", tr("Close (Ctrl+W)"));
    close->setIconSize({12, 12});
    close->setFixedSize(20, 20);
    close->setProperty("role", "close");
    close->setFocusPolicy(Qt::NoFocus);
    connect(close, &QToolButton::clicked, tab, [this, tab] { closeTab(*tab); });

    const int index = m_tabs->addTab(tab, icon, {});
    m_tabs->tabBar()->setTabButton(index, QTabBar::RightSide, close);
    m_notice->hide();
    m_tabs->setCurrentIndex(index);
    return *tab;
}

void MainWindow::newLevel(GameId game)
{
    addTab(blankLevel(game), m_services.nextSeed(), false).setEditing(true);
}

void MainWindow::continuePlaying()
{
    const QString last = m_services.preferences.lastPlayed();
    if (m_lastTab)
        m_tabs->setCurrentWidget(m_lastTab);
    else if (const auto game = gameNamed(last))
        quickPlay(*game);
    else
        openFile(last);
}

void MainWindow::showHome()
{
    m_tabs->setCurrentWidget(m_home);
}

void MainWindow::cycleTabs(int step)
{
    m_tabs->setCurrentIndex((m_tabs->currentIndex() + m_tabs->count() + step) % m_tabs->count());
}

void MainWindow::showSettings()
{
    SettingsDialog(m_services, this).exec();
}

void MainWindow::activateTab()
{
    if (m_lastTab) {
        m_lastTab->finishInput();
        keepGame(*m_lastTab);
    }
    LevelTab* tab = currentTab();
    if (tab)
        m_lastTab = tab;
    m_services.loop.drive(tab ? &tab->gameScreen() : nullptr);
    m_tabs->currentWidget()->setFocus();
    applyPause();

    showTitles();
    if (tab)
        return;

    m_home->setContinuation(m_lastTab ? m_lastTab->title()
                                      : nameOfLastPlayed(m_services.preferences.lastPlayed()));
}

void MainWindow::showTitles()
{
    for (LevelTab* tab : levelTabs()) {
        const QString shortened = fontMetrics().elidedText(tab->title(), Qt::ElideRight, 190);
        const QString text = plainMenuText(shortened) + (tab->document().isModified() ? " •" : "");
        if (const int index = m_tabs->indexOf(tab); m_tabs->tabText(index) != text)
            m_tabs->setTabText(index, text);
    }
    QStringList parts;
    if (LevelTab* tab = currentTab()) {
        // Qt takes [*] in a title for its own mark, unless it is doubled.
        parts << tab->title().replace("[*]", "[*][*]") + (tab->document().isModified() ? " •" : "")
              << placeInPack(tab->path()) << tab->gameScreen().status();
        parts.removeAll({});
    }
    setWindowTitle((parts << "Gridcade").join(" - "));
    Q_EMIT tabChanged();
}

void MainWindow::applyPreferences()
{
    const Preferences& preferences = m_services.preferences;
    const bool isSilent = preferences[preference::muted] || !m_services.soundAllowed;
    m_services.audio.setVolume(isSilent ? 0 : std::clamp(preferences[preference::volume], 0, 100));
    if (const int theme = preferences[preference::theme]; std::exchange(m_theme, theme) != theme)
        applyTheme(static_cast<Theme>(theme));
    applyPause();
}

void MainWindow::applyPause()
{
    const bool paused = m_inBackground && m_services.preferences[preference::pauseWhenInactive];
    m_services.loop.setSuspended(paused);
    if (LevelTab* tab = currentTab())
        tab->canvas().setBanner(paused && tab->gameScreen().isMoving() && !QApplication::activeModalWidget()
                                    ? tr("Paused until you come back")
                                    : QString());
}

bool MainWindow::event(QEvent* event)
{
    if (event->type() == QEvent::WindowDeactivate || event->type() == QEvent::WindowActivate) {
        m_inBackground = event->type() == QEvent::WindowDeactivate;
        applyPause();
        // Logging out begins in another window, and can take the display away before any signal comes.
        if (m_inBackground)
            keepGames();
    }
    if (event->type() == QEvent::Show)
        ignoreStrayDoubleClicks(*this);
    if (event->type() == QEvent::KeyPress && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape)
        m_notice->hide();
    return QMainWindow::event(event);
}

} // namespace gridcade::app
