// How the main window opens, saves and closes levels without losing any.
#include "app/shell/main_window.h"

#include "app/shell/file_dialogs.h"
#include "app/shell/home/home_page.h"
#include "app/shell/notice.h"
#include "app/model/storage/recovery.h"
#include "app/model/packs.h"
#include "app/model/storage/kept_games.h"
#include "core/base/files.h"

#include <QCloseEvent>
#include <QFileInfo>
#include <QTabWidget>

namespace gridcade::app {
namespace {

bool isOpenIn(LevelTab& tab, const QString& wholePath)
{
    if (tab.path() == wholePath || tab.gamePath() == wholePath)
        return true;
    // A tab whose level has been edited no longer shows the game that it kept.
    return QFileInfo(tab.keeper().path()).canonicalFilePath() == wholePath &&
           !tab.gameScreen().wouldLoseProgress();
}

/// Empty if the file holds just what is on show.
QString remarkOnSaving(const editor::Document& document)
{
    if (!document.hasRunSinceEdit())
        return {};
    const auto ruleOf = [](const Level& level) { return std::get<life::Snapshot>(level.content).rule; };
    if (const life::Rule saved = ruleOf(document.levelAsEdited()); saved != ruleOf(document.level()))
        return MainWindow::tr("It holds your drawing under %1, and not the rule on show.").arg(saved.text());
    return MainWindow::tr(
        "It holds the pattern as you last edited it. File ▸ Save this generation keeps what is on show.");
}

} // namespace

Result<void> MainWindow::openFile(const QString& path)
{
    const QString canonical = QFileInfo(path).canonicalFilePath();
    const QString whole = canonical.isEmpty() ? path : canonical;
    for (LevelTab* tab : levelTabs()) {
        if (!whole.isEmpty() && isOpenIn(*tab, whole)) {
            m_tabs->setCurrentWidget(tab);
            return {};
        }
    }
    const bool isInPack = !packOfLevel(path).isEmpty();
    QString stamp;
    const auto import = [&](const QByteArray& bytes) {
        stamp = stampOf(bytes);
        return importAsking(bytes, QFileInfo(path).absolutePath());
    };
    auto imported = isInPack ? importPath(path) : readFile(path).and_then(import);
    if (!imported) {
        const auto failure = fail(imported.error(), isInPack ? QString() : path);
        m_notice->showMessage(failure.value().message());
        return failure;
    }
    if (imported->pack) {
        showPack(whole);
        if (const QStringList& warnings = imported->loaded.warnings; !warnings.isEmpty())
            m_notice->showMessage(path + ": " + warnings.join("; "));
        return {};
    }

    LoadedLevel& loaded = imported->loaded;
    // A saved game is not its level's file: saving an edit of the level must not write over the game.
    const bool isSavedGame = loaded.savedGame.has_value();
    if (!loaded.warnings.isEmpty())
        loaded.warnings.front().prepend(path + ": ");
    if (imported->isTiledMap && loaded.level.credits.title.isEmpty())
        loaded.level.credits.title = QFileInfo(path).baseName();
    LevelTab& tab = isSavedGame && isKeptGame(path) ? resume({std::move(loaded), path, stamp})
                                                    : openLevel(std::move(loaded));
    tab.setSeenStamp(whole, stamp);
    if (imported->holdsUsersChoices)
        tab.document().undoStack().resetClean();
    if (isSavedGame)
        tab.setGamePath(whole);
    else if (!imported->isTiledMap)
        tab.setPath(whole);
    if (!whole.startsWith(':') && !isKeptGame(whole) && !isInPack)
        m_services.preferences.addRecentFile(whole);
    m_services.preferences.setLastPlayed(whole);

    return {};
}

void MainWindow::openWithDialog()
{
    openFiles(askForLevelsToOpen(this, m_services.preferences));
}

void MainWindow::openFiles(const QStringList& paths)
{
    QStringList errors;
    for (const QString& path : paths) {
        if (const auto opened = openFile(path); !opened)
            errors << opened.error().message();
    }
    if (!errors.isEmpty())
        m_notice->showMessage(errors.join('\n'));
}

QString MainWindow::store(LevelTab& tab, const QString& path, const Level& level,
                          const std::optional<SavedGame>& game)
{
    if (const auto saved = saveLevel(level, path, game); !saved) {
        m_notice->showMessage(saved.error().message());
        return {};
    }
    const QString whole = QFileInfo(path).canonicalFilePath();
    tab.setSeenStamp(whole, readFile(path).map(stampOf).value_or(QString()));
    m_notice->hide();
    tab.canvas().say(tr("Saved as %1").arg(QFileInfo(path).fileName()));
    return whole;
}

bool MainWindow::save(LevelTab& tab, bool alwaysAsk)
{
    const bool hasPutBack = tab.finishWork();
    const QString chosen = choosePathToSave(tab, m_services.preferences, alwaysAsk);
    const QString path = chosen.isEmpty() ? chosen : store(tab, chosen, tab.document().levelAsEdited(), {});
    if (path.isEmpty())
        return false;
    tab.document().undoStack().setClean();
    const QString remark = hasPutBack ? tr("What you had cut and not yet put down is back in its place.")
                                      : remarkOnSaving(tab.document());
    if (!remark.isEmpty())
        tab.canvas().say(tr("Saved as %1. %2").arg(QFileInfo(path).fileName(), remark));
    if (path == tab.path())
        keepGameOfReplacedLevel(tab);
    tab.setPath(path);
    m_services.preferences.addOwnFile(path);
    m_services.preferences.setLastPlayed(path);

    return true;
}

bool MainWindow::saveGeneration(LevelTab& tab)
{
    tab.finishInput();
    // Taken before the dialog, during which the pattern may run on.
    const Level shown = tab.document().level();
    const std::int64_t generation = std::get<life::Snapshot>(shown.content).generation;
    const QString chosen = choosePathForGeneration(tab, m_services.preferences, generation);
    const QString path = chosen.isEmpty() ? chosen : store(tab, chosen, shown, {});
    if (path.isEmpty())
        return false;
    // The level's own file no longer holds what was drawn, so closing must ask about that.
    if (path == tab.path() && shown != tab.document().levelAsEdited())
        tab.document().undoStack().resetClean();
    m_services.preferences.addOwnFile(path);
    return true;
}

bool MainWindow::mayDrop(LevelTab& tab)
{
    tab.finishWork();
    if (const auto kept = keepGame(tab); !kept) {
        m_tabs->setCurrentWidget(&tab);
        const UnsavedChoice choice = askAboutUnkeptGame(tab, kept.error());
        if (choice == UnsavedChoice::Cancel || (choice == UnsavedChoice::Save && !saveGame(tab)))
            return false;
    }
    if (!tab.document().isModified())
        return true;
    m_tabs->setCurrentWidget(&tab);
    const UnsavedChoice choice = askAboutUnsavedChanges(tab);
    return choice == UnsavedChoice::Discard || (choice == UnsavedChoice::Save && save(tab));
}

bool MainWindow::closeTab(LevelTab& tab)
{
    if (!mayDrop(tab))
        return false;
    removeTab(tab);
    return true;
}

void MainWindow::removeTab(LevelTab& tab)
{
    // The game may have run on behind a question.
    keepGame(tab);
    m_recovery->forget(tab);
    if (m_lastTab == &tab)
        m_lastTab.clear();
    tab.disconnect(this);
    m_tabs->removeTab(m_tabs->indexOf(&tab));
    tab.deleteLater();
    activateTab();
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    const bool mayClose = std::ranges::all_of(levelTabs(), [this](LevelTab* tab) { return mayDrop(*tab); });
    event->setAccepted(mayClose);
    if (!mayClose)
        return;
    keepGames();
    for (LevelTab* tab : levelTabs())
        m_recovery->forget(*tab);
    m_services.preferences.setWindowGeometry(saveGeometry());
}

void MainWindow::keepEverything()
{
    for (LevelTab* tab : levelTabs())
        tab->finishWork();
    m_recovery->writeNow();
    keepGames();
    m_services.preferences.setWindowGeometry(saveGeometry());
    m_services.preferences.file().sync();
    m_services.records.file().sync();
}

void MainWindow::offerRecovery()
{
    auto abandoned = m_recovery->claimAbandoned();
    QStringList titles;
    for (const Recovery::Abandoned& found : abandoned) {
        const GameInfo game = infoOf(found.level.game());
        const QString title = found.level.credits.title.left(60).simplified();
        titles << (!title.isEmpty()        ? title
                   : !found.path.isEmpty() ? QFileInfo(found.path).fileName()
                                           : tr("An untitled %1").arg(game.levelWord));
    }
    const RecoveryChoice choice = titles.isEmpty() ? RecoveryChoice::Later : askAboutRecovery(this, titles);
    for (Recovery::Abandoned& found : abandoned) {
        if (choice == RecoveryChoice::Discard)
            m_recovery->discard(found.copy);
        if (choice != RecoveryChoice::Restore)
            continue;
        // The older version may have been opened from the command line.
        for (LevelTab* older : levelTabs()) {
            if (!found.path.isEmpty() && older->path() == found.path && !older->document().isModified())
                closeTab(*older);
        }
        LevelTab& tab = openLevel({std::move(found.level)});
        tab.setPath(found.path);
        tab.setSeenStamp(found.path, found.stamp);
        tab.setEditing(true);
        tab.document().undoStack().resetClean();
        m_recovery->adopt(tab, found.copy);
    }
}

} // namespace gridcade::app
