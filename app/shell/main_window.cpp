#include "app/shell/main_window.h"

#include "app/model/storage/result_to_beat.h"
#include "app/shell/dropped_picture.h"
#include "app/shell/home/home_page.h"
#include "app/shell/level_tabs.h"
#include "app/shell/menu_bar.h"
#include "app/shell/notice.h"
#include "app/shell/sharing/sharing.h"
#include "app/shell/shell_commands.h"
#include "app/shell/shell_sounds.h"
#include "app/shell/stray_clicks.h"
#include "app/shell/workspace_dialogs.h"
#include "app/ui/commands/command_controls.h"
#include "app/ui/commands/key_router.h"
#include "app/ui/icons.h"
#include "app/ui/theme.h"
#include "app/ui/widgets.h"

#include <QApplication>
#include <QCloseEvent>
#include <QMimeData>
#include <QProgressDialog>
#include <QScreen>
#include <QTabBar>

namespace gridcade::app {
namespace {

QString unsavedMarkOf(const OpenLevel& level)
{
    return level.document().isModified() ? " •" : "";
}

} // namespace

MainWindow::MainWindow(Workspace& workspace, Services& services)
    : m_workspace(workspace), m_services(services), m_dialogs(std::make_unique<WorkspaceDialogs>(*this)),
      m_theme(services.preferences[preference::theme])
{
    applyTheme(static_cast<Theme>(m_theme));
    workspace.setUi(*m_dialogs);
    registerShellCommands(services);
    registerEditorCommands(services.commands);
    for (const GameInfo& game : services.games)
        game.registerCommands(services.commands);

    m_home = new HomePage(services);
    m_tabs = new LevelTabs(m_home);
    m_notice = new Notice;
    setCentralWidget(new QWidget);
    columnOf({m_notice, m_tabs}, centralWidget())->setSpacing(0);
    setWindowIcon(artIcon("logo").pixmap(128));
    setAcceptDrops(true);
    restoreSize();

    services.commands.setTargets([this] { return commandTargets(); });
    services.commands.setGameInFront([this] {
        const LevelTab* tab = currentTab();
        return tab ? std::optional(tab->level().game()) : std::nullopt;
    });
    new KeyRouter(*this, services.commands);
    m_menus = new MenuBar(workspace, services);
    setMenuBar(m_menus);

    addShellSounds(*m_home, workspace, services.audio);
    connectHome();
    connectResults();
    connect(m_tabs, &QTabWidget::currentChanged, this,
            [this] { m_workspace.setCurrent(currentTab() ? &currentTab()->level() : nullptr); });
    connect(&workspace, &Workspace::levelOpened, this, &MainWindow::addTab);
    connect(&workspace, &Workspace::levelClosed, this, &MainWindow::removeTab);
    connect(&workspace, &Workspace::currentChanged, this, &MainWindow::showCurrentLevel);
    connect(&workspace, &Workspace::levelReceived, this,
            [this](bool isOnShelf) { currentTab()->introduceAsReceived(isOnShelf); });
    connect(&workspace, &Workspace::packOpened, m_home, &HomePage::showPack);
    connect(&workspace.opening(), &OpeningQueue::readingChanged, this, &MainWindow::showReading);
    connect(&services.commands, &CommandRegistry::refused, this, &MainWindow::showRefusal);
    connect(&services.preferences, &Preferences::changed, this, &MainWindow::applyPreferences);
    applyPreferences();
    showCurrentLevel();
}

MainWindow::~MainWindow()
{
    m_services.loop.drive(nullptr);
    m_services.commands.setTargets([] { return QList<QObject*>(); });
    m_services.commands.setGameInFront(nullptr);
    m_tabs->disconnect(this);
    // The tabs go while the workspace can still reach the window through its dialogs.
    while (m_tabs->count() > 1)
        delete m_tabs->widget(1);
}

void MainWindow::restoreSize()
{
    // Qt takes geometry that was cut short for a window of no size.
    constexpr int leastBelievable = 400;
    const bool isRestored = restoreGeometry(m_services.preferences.windowGeometry());
    if (isRestored && std::min(width(), height()) >= leastBelievable)
        return;
    constexpr QSize frame(16, 48);
    resize(QSize(1280, 800).boundedTo((screen()->availableSize() - frame).expandedTo({1024, 640})));
}

void MainWindow::connectHome()
{
    connect(m_home, &HomePage::playWanted, this, [this](GameId game) {
        m_workspace.quickPlay(game);
        if (LevelTab* tab = currentTab())
            tab->gameScreen().showFrontDoor();
    });
    connect(m_home, &HomePage::newLevelWanted, &m_workspace, &Workspace::newLevel);
    connect(m_home, &HomePage::continueWanted, &m_workspace, &Workspace::continuePlaying);
    connect(m_home, &HomePage::levelChosen, this,
            [this](const LevelSource& source) { m_workspace.choose(source); });
    connect(m_tabs, &LevelTabs::homeClicked, this, &MainWindow::showHome);
    connect(m_home, &HomePage::linePasted, this,
            [this](const QString& line) { m_workspace.opening().receiveContents({line.toUtf8()}); });
    connect(m_home, &HomePage::packWanted, this, [this](const QString& from) { makePack(*this, from); });
}

void MainWindow::connectResults()
{
    ResultExchange* results = &m_workspace.results();
    connect(results, &ResultExchange::resultOpened, this,
            [this](const SharedResult& result) { m_home->showResults(result.level, &result); });
    connect(results, &ResultExchange::checkingChanged, this,
            [this, results] { showReading(results->isChecking() ? tr("the result") : QString()); });
    connect(m_home, &HomePage::watchWanted, results, &ResultExchange::watch);
    connect(m_home, &HomePage::beatWanted, results, &ResultExchange::beat);
}

void MainWindow::showHome()
{
    m_home->closeResults();
    m_workspace.setCurrent(nullptr);
}

void MainWindow::showResultsOfLevel()
{
    const OpenLevel& open = *m_workspace.current();
    const std::optional<GameInProgress> game =
        open.isEditing() ? std::nullopt : open.session().gameInProgress();
    const Level level = game ? game->level : open.document().levelAsEdited();
    if (resultsFor(level).empty()) {
        showRefusal(
            hasResultFiles(level)
                ? tr("This level's results cannot be read. They are damaged, or a newer Gridcade made them.")
                : tr("This level has no results yet. Yours, and any that you open for it, will be listed."));
        return;
    }
    const std::optional<OpenLevel::Rival>& rival = open.rival();
    const std::optional<TableEntry> chosen =
        rival ? findInTable(level, nameInTable(rival->result)) : std::nullopt;
    m_workspace.setCurrent(nullptr);
    m_home->showResults(level, chosen ? &chosen->result : nullptr);
}

void MainWindow::showPackOfLevel()
{
    const QString pack = m_workspace.current()->source().path;
    showHome();
    m_home->showPack(pack);
}

QList<QObject*> MainWindow::commandTargets()
{
    LevelTab* tab = currentTab();
    if (!tab)
        return {m_home, this};
    // The canvas is last, so that the arrows pan only when nothing else wants them.
    return tab->commandTargets() << this << &tab->canvas();
}

LevelTab* MainWindow::currentTab() const
{
    return qobject_cast<LevelTab*>(m_tabs->currentWidget());
}

LevelTab* MainWindow::tabOf(const OpenLevel& level) const
{
    for (int index = 1; index < m_tabs->count(); ++index) {
        if (auto* tab = static_cast<LevelTab*>(m_tabs->widget(index)); &tab->level() == &level)
            return tab;
    }
    return nullptr;
}

void MainWindow::cycleTabs(int step)
{
    m_tabs->setCurrentIndex((m_tabs->currentIndex() + m_tabs->count() + step) % m_tabs->count());
}

void MainWindow::addTab(const std::shared_ptr<OpenLevel>& level)
{
    auto* tab = new LevelTab(level, m_services, m_home->parentWidget());
    connect(level.get(), &OpenLevel::labelChanged, tab, [this] { showNames(); });
    connect(&tab->gameScreen(), &Screen::coverChanged, tab, [this] { showNames(); });
    connect(level.get(), &OpenLevel::editingChanged, tab, [this] {
        m_menus->followTargets();
        showWindowTitle();
    });
    connect(&tab->gameScreen(), &Screen::statusChanged, this, &MainWindow::showWindowTitle);
    connect(&level->session(), &GameSession::packWanted, tab, [this] { showPackOfLevel(); });
    connect(&tab->gameScreen(), &Screen::galleryWanted, tab, [this, tab] {
        showHome();
        m_home->showLevelsOf(tab->level().game());
    });

    QToolButton* close = iconButton("close", tr("Close"));
    close->setIconSize({12, 12});
    close->setFixedSize(20, 20);
    close->setProperty("role", "close");
    close->setFocusPolicy(Qt::NoFocus);
    connect(close, &QToolButton::clicked, tab, [this, tab] { m_workspace.close(tab->level()); });
    followKeys(m_services.commands, *close,
               [this, close] { close->setToolTip(m_services.commands.withKey(tr("Close"), "level.close")); });

    const int index = m_tabs->addTab(tab, m_services.infoOf(level->game()).icon, {});
    m_tabs->tabBar()->setTabButton(index, QTabBar::RightSide, close);
    showNames();
}

void MainWindow::removeTab(const OpenLevel& level)
{
    LevelTab* tab = tabOf(level);
    m_tabs->removeTab(m_tabs->indexOf(tab));
    // One of the tab's own buttons may have asked for this.
    tab->deleteLater();
    showNames();
}

void MainWindow::showCurrentLevel()
{
    LevelTab* tab = m_workspace.current() ? tabOf(*m_workspace.current()) : nullptr;
    QWidget* page = tab ? static_cast<QWidget*>(tab) : m_home;
    m_tabs->setCurrentWidget(page);
    page->setFocus();
    m_services.loop.drive(tab ? &tab->gameScreen() : nullptr);
    m_services.audio.playMusicOf(tab ? std::optional(tab->level().game()) : std::nullopt);
    m_menus->followTargets();
    applyPause();
    showWindowTitle();
    if (!tab)
        m_home->showContinuation(m_workspace.lastInFront() ? tabOf(*m_workspace.lastInFront()) : nullptr);
}

void MainWindow::showNames()
{
    QStringList names;
    for (int index = 1; index < m_tabs->count(); ++index) {
        auto& tab = *static_cast<LevelTab*>(m_tabs->widget(index));
        names << tab.name();
        QString text = fontMetrics().elidedText(tab.name(), Qt::ElideMiddle, scaledToText(240));
        if (const qsizetype alike = names.count(tab.name()); alike > 1)
            text = tr("%1 (%2)").arg(text, QString::number(alike));
        m_tabs->setTabText(index, plainMenuText(text) + unsavedMarkOf(tab.level()));
        m_tabs->setTabToolTip(index,
                              plainToolTip((tab.name() + '\n' + tab.level().source().usersFile()).trimmed()));
    }
    showWindowTitle();
}

void MainWindow::showWindowTitle()
{
    QStringList parts;
    if (LevelTab* tab = currentTab()) {
        const OpenLevel& level = tab->level();
        // Qt takes [*] in a title for its own mark, unless it is doubled.
        parts << tab->name().replace("[*]", "[*][*]") + unsavedMarkOf(level);
        if (level.packSize() > 0)
            parts << tr("%1 of %2").arg(level.source().number).arg(level.packSize());
        parts << tab->gameScreen().status();
        parts.removeAll({});
    }
    setWindowTitle((parts << "Gridcade").join(" - "));
}

void MainWindow::showReading(const QString& name)
{
    if (m_reading)
        m_reading->deleteLater();
    m_reading = nullptr;
    if (name.isEmpty())
        return;
    m_reading = new QProgressDialog({}, tr("Cancel"), 0, 0, this);
    m_reading->setWindowTitle(tr("Opening"));
    m_reading->setLabel(plainLabel(tr("Opening %1…").arg(name)));
    m_reading->setMinimumDuration(500);
    m_reading->setValue(0);
    connect(m_reading, &QProgressDialog::canceled, &m_workspace.opening(), &OpeningQueue::cancel);
    connect(m_reading, &QProgressDialog::canceled, &m_workspace.results(), &ResultExchange::cancelChecking);
}

void MainWindow::showRefusal(const QString& reason)
{
    m_services.audio.play(Sound("common/refuse"));
    if (LevelTab* tab = currentTab())
        tab->canvas().say(reason);
    else
        m_notice->showMessage(reason);
}

void MainWindow::applyPreferences()
{
    const Preferences& preferences = m_services.preferences;
    m_services.audio.setVolumes(m_services.soundAllowed ? volumesIn(preferences) : Volumes());
    if (m_theme != preferences[preference::theme]) {
        m_theme = preferences[preference::theme];
        applyTheme(static_cast<Theme>(m_theme));
    }
    applyPause();
}

void MainWindow::applyPause()
{
    const bool isPaused = m_isInBackground && m_services.preferences[preference::pauseWhenInactive];
    m_services.loop.setSuspended(isPaused);
    if (LevelTab* tab = currentTab()) {
        const bool saysSo = isPaused && tab->gameScreen().isMoving() && !QApplication::activeModalWidget();
        tab->canvas().setBanner(saysSo ? tr("Paused until you come back") : QString());
    }
}

void MainWindow::keepEverything()
{
    m_services.preferences.setWindowGeometry(saveGeometry());
    m_workspace.keepEverything();
}

bool MainWindow::event(QEvent* event)
{
    if (event->type() == QEvent::WindowDeactivate || event->type() == QEvent::WindowActivate) {
        m_isInBackground = event->type() == QEvent::WindowDeactivate;
        applyPause();
        // Logging out begins in another window, and can take the display away before any signal comes.
        if (m_isInBackground)
            m_workspace.keepGames();
    }
    if (event->type() == QEvent::Show)
        ignoreStrayDoubleClicks(*this);
    if (event->type() == QEvent::KeyPress && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape)
        m_notice->hide();
    return QMainWindow::event(event);
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    event->setAccepted(m_workspace.prepareToQuit());
    if (event->isAccepted())
        m_services.preferences.setWindowGeometry(saveGeometry());
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    if (mayHoldLevel(*event->mimeData()))
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event)
{
    // It is always a copy, since accepting a move would let a file manager delete the original.
    event->setDropAction(Qt::CopyAction);
    event->accept();
    const bool isArt = currentTab() && offerDroppedPicture(*currentTab(), *event->mimeData());
    if (!isArt)
        openMimeData(*this, event->mimeData());
}

} // namespace gridcade::app
