// How the main window keeps games in progress.
#include "app/shell/main_window.h"

#include "app/shell/file_dialogs.h"
#include "app/shell/notice.h"
#include "app/model/storage/campaign.h"
#include "app/model/storage/kept_games.h"
#include "core/base/text.h"

#include <QTabWidget>

namespace gridcade::app {
namespace {

bool holdsRunUnder(LevelTab& tab, const daleks::RuleSet& rules)
{
    if (tab.document().level().game() != GameId::Daleks || !tab.keeper().keepsInUsualPlace())
        return false;
    const auto game = tab.gameScreen().gameInProgress();
    return game && rulesOfRun(game->game) && keptPathOf(*game) == keptPathOf(rules);
}

} // namespace

LevelTab& MainWindow::resume(KeptGame kept)
{
    LevelTab& tab =
        addTab(std::move(kept.loaded.level), m_services.nextSeed(), false, &*kept.loaded.savedGame);
    if (const auto game = tab.gameScreen().gameInProgress())
        tab.keeper().resume(*game, kept.path, kept.stamp);
    return tab;
}

LevelTab& MainWindow::openLevel(LoadedLevel loaded)
{
    // A given seed promises the same start every time, so nothing is resumed.
    const bool mayResume = !loaded.savedGame && !m_services.seed;
    auto kept =
        mayResume ? findKeptGame(loaded.level, m_services.preferences, loaded.warnings) : std::nullopt;
    LevelTab* tab = nullptr;
    if (kept) {
        // The title and the like are the opened level's, and may differ from those kept with the game.
        kept->loaded.level = std::move(loaded.level);
        tab = &resume(std::move(*kept));
    } else {
        tab = &addTab(std::move(loaded.level), m_services.nextSeed(), false,
                      loaded.savedGame ? &*loaded.savedGame : nullptr);
    }
    if (const auto game = loaded.savedGame ? tab->gameScreen().gameInProgress() : std::nullopt) {
        tab->keeper().alwaysKeepSeparately();
        tab->keeper().noteSavedElsewhere(*game);
    }
    if (!loaded.warnings.isEmpty())
        m_notice->showMessage(loaded.warnings.join("; "));
    return *tab;
}

void MainWindow::quickPlay(GameId game)
{
    if (!infoOf(game).quickPlayLevel) {
        openFile(levelToPlay(game, m_services.records));
        return;
    }
    const std::uint64_t seed = m_services.nextSeed();
    resumeOrStart(infoOf(game).quickPlayLevel(m_services, seed), seed);
    m_services.preferences.setLastPlayed(toQString(nameOf(game)));
}

LevelTab* MainWindow::resumeOrStart(LoadedLevel fresh, std::uint64_t seed)
{
    const daleks::RuleSet* rules = fresh.savedGame ? rulesOfRun(*fresh.savedGame) : nullptr;
    QStringList warnings;
    LevelTab* resumed = nullptr;
    if (rules && !m_services.seed) {
        const std::vector<LevelTab*> tabs = levelTabs();
        const auto open =
            std::ranges::find_if(tabs, [&](LevelTab* tab) { return holdsRunUnder(*tab, *rules); });
        if (open != tabs.end())
            resumed = *open;
        else if (auto kept = findKeptRun(*rules, warnings))
            resumed = &resume(std::move(*kept));
    }
    if (resumed)
        m_tabs->setCurrentWidget(resumed);
    else
        addTab(std::move(fresh.level), seed, true, fresh.savedGame ? &*fresh.savedGame : nullptr);
    if (!warnings.isEmpty())
        m_notice->showMessage(warnings.join('\n'));
    return resumed;
}

void MainWindow::startNewRun(LevelTab& from, const LoadedLevel& fresh)
{
    if (LevelTab* resumed = resumeOrStart(fresh, m_services.nextSeed())) {
        resumed->setEditing(false);
        resumed->gameScreen().offerNewRun(*fresh.savedGame);
    }
    // A run with nothing in it would only leave a tab behind.
    const auto left = from.gameScreen().gameInProgress();
    if (left && rulesOfRun(left->game) && !holdsProgress(left->game) && !from.document().isModified())
        closeTab(from);
}

Result<void> MainWindow::keepGame(LevelTab& tab)
{
    const auto game = tab.gameScreen().gameInProgress();
    if (!game)
        return {};
    const GameKeeper& keeper = tab.keeper();
    const auto outcome = tab.keeper().keep(*game);
    if (!outcome) {
        m_notice->showMessage(tr("The game could not be kept for later. %1").arg(outcome.error().message()));
        return fail(outcome.error());
    }
    if (outcome == GameKeeper::Outcome::NowKeptSeparately)
        m_notice->showMessage(tr("Another game of “%1” is already kept, and it stays as it is. This one is "
                                 "kept under Yours on the home screen.")
                                  .arg(tab.title()));
    if (&tab != m_lastTab)
        return {};

    // Opening the level's own file finds this game again, and keeps the level tied to that file.
    const bool isFoundByLevel = !tab.path().isEmpty() && !tab.document().isModified() &&
                                keeper.keepsInUsualPlace() &&
                                game->level.content == tab.document().level().content;
    const QString gameFile = keeper.path().isEmpty() ? tab.gamePath() : keeper.path();
    if (const QString last = isFoundByLevel ? tab.path() : gameFile; !last.isEmpty())
        m_services.preferences.setLastPlayed(last);
    return {};
}

void MainWindow::keepGameOfReplacedLevel(LevelTab& tab)
{
    if (!tab.gameScreen().wouldLoseProgress() || !tab.keeper().keepsInUsualPlace())
        return;
    if (const auto kept = tab.keeper().keepSeparatelyFromNowOn(*tab.gameScreen().gameInProgress()))
        m_notice->showMessage(tr("The saved level starts afresh. The game that you were in is under Yours on "
                                 "the home screen, on the level as it was."));
    else
        m_notice->showMessage(tr("The game could not be kept for later. %1").arg(kept.error().message()));
}

void MainWindow::keepGames()
{
    for (LevelTab* tab : levelTabs())
        keepGame(*tab);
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
    tab.keeper().noteSavedElsewhere(*game);
    m_services.preferences.addRecentFile(tab.gamePath());
    return true;
}

} // namespace gridcade::app
