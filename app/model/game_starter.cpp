#include "app/model/game_starter.h"

#include "app/model/storage/campaign.h"
#include "app/model/workspace.h"
#include "core/base/text.h"

namespace gridcade::app {
namespace {

bool holdsRunUnder(OpenLevel& level, const daleks::RuleSet& rules)
{
    if (level.game() != GameId::Daleks || !level.keeper().keepsInUsualPlace())
        return false;
    const auto game = level.session().gameInProgress();
    return game && rulesOfRun(game->game) && keptPathOf(*game) == keptPathOf(rules);
}

} // namespace

GameStarter::GameStarter(Workspace& workspace, WorkspaceUi& ui, SeedSource seeds)
    : m_workspace(workspace), m_storage(workspace.storage()), m_ui(ui), m_seeds(seeds)
{
}

OpenLevel& GameStarter::add(Level content, std::uint64_t seed, bool isQuickPlay, const SavedGame* savedGame)
{
    return m_workspace.add(std::move(content), {m_storage, m_seeds, seed, isQuickPlay, savedGame});
}

void GameStarter::quickPlay(GameId game)
{
    const GameModel& model = m_workspace.modelOf(game);
    if (model.quickPlayLevel) {
        const std::uint64_t seed = m_seeds.next();
        resumeOrStartRun(model.quickPlayLevel(m_seeds, seed), seed);
        m_storage.preferences.setLastPlayed(toQString(nameOf(game)));
        return;
    }
    if (m_seeds.given) {
        std::ignore = m_workspace.open(LevelSource::shipped(levelToPlay(game, m_storage.records)));
        return;
    }
    m_workspace.keepGames();
    if (const std::optional<LevelSource> unfinished = model.levelBeforeJourney())
        std::ignore = m_workspace.open(*unfinished);
    else
        continueJourney(game);
}

void GameStarter::continueJourney(GameId game)
{
    const auto held = std::ranges::find_if(m_workspace.levels(), [game](const auto& level) {
        return level->game() == game && level->session().holdsJourney();
    });
    if (held != m_workspace.levels().end()) {
        m_workspace.setCurrent(held->get());
        if (m_workspace.current()->isEditing())
            m_workspace.current()->setEditing(false);
        m_storage.preferences.setLastPlayed(toQString(nameOf(game)));
        return;
    }

    QStringList warnings;
    if (auto found =
            m_workspace.modelOf(game).continueJourney(m_seeds.next(), m_storage.preferences, warnings)) {
        const std::optional<SavedGame>& saved = found->loaded.savedGame;
        OpenLevel& level =
            add(std::move(found->loaded.level), m_seeds.next(), true, saved ? &*saved : nullptr);
        if (const auto played = level.session().gameInProgress(); played && saved)
            level.keeper().resume(*played, found->path, found->stamp);
        m_storage.preferences.setLastPlayed(toQString(nameOf(game)));
    } else {
        warnings << found.error().message();
        std::ignore = m_workspace.open(LevelSource::shipped(levelToPlay(game, m_storage.records)));
    }
    if (!warnings.isEmpty())
        m_ui.showNotice(warnings.join('\n'));
}

OpenLevel& GameStarter::openLoaded(LoadedLevel loaded)
{
    std::optional<KeptGame> kept;
    if (!loaded.savedGame && !m_seeds.given)
        kept = findKeptGame(loaded.level, m_storage.preferences, loaded.warnings);

    OpenLevel* level = nullptr;
    if (kept) {
        // The title and the like are the opened level's, and may differ from those kept with the game.
        kept->loaded.level = std::move(loaded.level);
        level = &resume(std::move(*kept));
    } else {
        const SavedGame* saved = loaded.savedGame ? &*loaded.savedGame : nullptr;
        level = &add(std::move(loaded.level), m_seeds.next(), false, saved);
    }

    // A game from the user's file must not take the place of the one that is kept for its level.
    if (const auto game = loaded.savedGame ? level->session().gameInProgress() : std::nullopt) {
        level->keeper().alwaysKeepSeparately();
        level->keeper().noteSavedElsewhere(*game);
    }
    if (!loaded.warnings.isEmpty())
        m_ui.showNotice(loaded.warnings.join("; "));
    return *level;
}

OpenLevel& GameStarter::resume(KeptGame kept)
{
    OpenLevel& level = add(std::move(kept.loaded.level), m_seeds.next(), false, &*kept.loaded.savedGame);
    if (const auto game = level.session().gameInProgress())
        level.keeper().resume(*game, kept.path, kept.stamp);
    return level;
}

bool GameStarter::resumeInEarlierVersion(const Level& level)
{
    auto kept = m_seeds.given ? std::nullopt : takeBusinessInEarlierTown(level, m_storage.preferences);
    if (!kept)
        return false;
    m_storage.preferences.setLastPlayed(kept->path);
    const OpenLevel& resumed = resume(std::move(*kept));
    m_ui.showNotice(
        tr("%1 has been rebuilt. Your game goes on in the town as it was, and is now under Yours on "
           "the home screen. Choose the town again to see the new one.")
            .arg(resumed.title()));
    return true;
}

OpenLevel* GameStarter::resumeOrStartRun(LoadedLevel fresh, std::uint64_t seed)
{
    const SavedGame* run = fresh.savedGame ? &*fresh.savedGame : nullptr;
    const daleks::RuleSet* rules = run ? rulesOfRun(*run) : nullptr;
    QStringList warnings;
    OpenLevel* resumed = nullptr;
    if (rules && !m_seeds.given) {
        const auto found = std::ranges::find_if(
            m_workspace.levels(), [&](const auto& level) { return holdsRunUnder(*level, *rules); });
        if (found != m_workspace.levels().end())
            resumed = found->get();
        else if (auto kept = findKeptRun(*rules, warnings))
            resumed = &resume(std::move(*kept));
    }
    if (resumed)
        m_workspace.setCurrent(resumed);
    else
        add(std::move(fresh.level), seed, true, run);
    if (!warnings.isEmpty())
        m_ui.showNotice(warnings.join('\n'));
    return resumed;
}

void GameStarter::startNewRun(OpenLevel& from, const LoadedLevel& fresh)
{
    if (OpenLevel* resumed = resumeOrStartRun(fresh, m_seeds.next())) {
        resumed->setEditing(false);
        resumed->session().offerNewRun(*fresh.savedGame);
    }
    closeIfEmptyRun(from);
}

/// A run with nothing in it would only leave a tab behind.
void GameStarter::closeIfEmptyRun(OpenLevel& level)
{
    const auto left = level.session().gameInProgress();
    if (left && rulesOfRun(left->game) && !holdsProgress(left->game) && !level.document().isModified())
        m_workspace.close(level);
}

} // namespace gridcade::app
