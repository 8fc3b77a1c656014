// How the main window keeps games in progress.
#include "app/shell/main_window.h"

#include "app/shell/file_dialogs.h"
#include "app/shell/notice.h"
#include "app/storage/autosaves.h"
#include "app/storage/campaign.h"
#include "core/base/text.h"

#include <QTabWidget>

namespace gridcade::app {

std::optional<LoadedLevel> MainWindow::gameLeftAt(const QString& autosave, QStringList& warnings) const
{
    // A given seed promises the same start every time.
    auto game = m_services.seed ? std::nullopt : loadAutosave(autosave);
    if (!game)
        warnings << game.error().cause;
    return game.value_or(std::nullopt);
}

LevelTab& MainWindow::openLevel(LoadedLevel loaded)
{
    if (!loaded.savedGame && loaded.level.game() != GameId::Life && mayHaveAutosave(loaded.level)) {
        if (auto left = gameLeftAt(autosavePath(loaded.level, AutosaveSlot::Own), loaded.warnings);
            left && left->level.content == loaded.level.content)
            loaded.savedGame = std::move(left->savedGame);
    }
    LevelTab& tab = addTab(std::move(loaded.level), m_services.nextSeed(), false,
                           loaded.savedGame ? &*loaded.savedGame : nullptr);
    if (!loaded.warnings.isEmpty())
        m_notice->showMessage(loaded.warnings.join("; "));
    return tab;
}

void MainWindow::quickPlay(GameId game)
{
    if (!infoOf(game).quickPlayLevel) {
        openFile(levelToPlay(game, m_services.records));
        return;
    }
    for (LevelTab* tab : m_services.seed ? std::vector<LevelTab*>() : levelTabs()) {
        if (const auto played = tab->gameScreen().gameInProgress();
            played && played->isQuickPlay && !tab->isFromSavedFile() && played->level.game() == game) {
            m_tabs->setCurrentWidget(tab);
            return;
        }
    }
    QStringList warnings;
    const std::uint64_t seed = m_services.nextSeed();
    auto left = gameLeftAt(autosavePath(game, AutosaveSlot::Own), warnings);
    LoadedLevel start = left ? std::move(*left) : infoOf(game).quickPlayLevel(seed);
    addTab(std::move(start.level), seed, true, start.savedGame ? &*start.savedGame : nullptr);
    if (!warnings.isEmpty())
        m_notice->showMessage(warnings.front());
    m_services.preferences.setLastPlayed(toQString(nameOf(game)));
}

void MainWindow::keepGame(LevelTab& tab)
{
    const auto game = tab.gameScreen().gameInProgress();
    if (!game || !game->isWorthKeeping)
        return;
    const AutosaveSlot slot = tab.isFromSavedFile() ? AutosaveSlot::Opened
                              : m_services.seed     ? AutosaveSlot::Seeded
                                                    : AutosaveSlot::Own;
    const QString path = isAutosave(tab.gamePath()) && !game->isQuickPlay &&
                                 tab.gamePath().contains(Records::keyOf(game->level))
                             ? tab.gamePath()
                         : game->isQuickPlay ? autosavePath(game->level.game(), slot)
                                             : autosavePath(game->level, slot);
    if (const auto stored = storeAutosave(*game, path); !stored) {
        m_notice->showMessage(tr("The game could not be kept for later. %1").arg(stored.error().message()));
        return;
    }
    // Opening the level's own file finds this game again, and keeps the level tied to that file.
    const bool isFoundByLevel = !tab.path().isEmpty() && !tab.document().isModified() &&
                                slot == AutosaveSlot::Own &&
                                game->level.content == tab.document().level().content;
    m_services.preferences.setLastPlayed(isFoundByLevel ? tab.path() : path);
}

bool MainWindow::saveWhatIsShown(LevelTab& tab)
{
    const bool isGame = !tab.isEditing() && !tab.document().isModified() && tab.gameScreen().gameInProgress();
    return isGame ? saveGame(tab, false) : save(tab);
}

bool MainWindow::saveGame(LevelTab& tab, bool alwaysAsk)
{
    // Taken before the dialog, during which the day may run on.
    const auto game = tab.gameScreen().gameInProgress();
    const QString chosen = game ? choosePathForGame(tab, m_services.preferences, alwaysAsk) : QString();
    const QString path = chosen.isEmpty() ? chosen : store(tab, chosen, game->level, game->game);
    if (path.isEmpty())
        return false;
    tab.setGamePath(path);
    m_services.preferences.addRecentFile(tab.gamePath());
    return true;
}

} // namespace gridcade::app
