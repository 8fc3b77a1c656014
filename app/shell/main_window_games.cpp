// How the main window keeps games in progress.
#include "app/shell/main_window.h"

#include "app/shell/autosaves.h"
#include "app/shell/level_saving.h"
#include "app/shell/notice.h"

#include <QFileInfo>

namespace gridcade::app {

std::optional<SavedGame> MainWindow::gameLeftOn(const Level& level, QStringList& warnings) const
{
    // A given seed promises the same start every time.
    if (m_services.seed || level.game() == GameId::Life)
        return std::nullopt;
    auto game = loadAutosave(autosavePath(level, {}));
    if (!game)
        warnings << game.error().cause;
    return game.value_or(std::nullopt);
}

void MainWindow::keepGame(LevelTab& tab)
{
    const auto game = tab.gameScreen().gameInProgress();
    if (!game || !game->isWorthKeeping)
        return;
    const QString path = autosavePath(game->level, m_services.seed ? "seeded" : "");
    if (const auto stored = storeAutosave(*game, path); !stored) {
        m_notice->showMessage(tr("The game could not be kept for later. %1").arg(stored.error().message()));
        return;
    }
    // Opening the level's own file finds this game again, and keeps the level tied to that file.
    const bool isFoundByLevel = !tab.path().isEmpty() && !tab.document().isModified() && !m_services.seed &&
                                game->level.content == tab.document().level().content;
    m_services.preferences.setLastPlayed(isFoundByLevel ? tab.path() : path);
}

bool MainWindow::saveGame(LevelTab& tab)
{
    // Taken before the dialog, during which the day may run on.
    const auto game = tab.gameScreen().gameInProgress();
    const QString path = game ? choosePathForGame(tab, m_services.preferences) : QString();
    if (!game || path.isEmpty())
        return false;
    if (const auto saved = saveLevel(game->level, path, game->game); !saved) {
        m_notice->showMessage(saved.error().message());
        return false;
    }
    tab.setGamePath(QFileInfo(path).canonicalFilePath());
    tab.canvas().say(tr("Saved as %1").arg(QFileInfo(path).fileName()));
    m_services.preferences.addRecentFile(tab.gamePath());
    return true;
}

} // namespace gridcade::app
