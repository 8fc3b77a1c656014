#include "app/model/continuation.h"

#include "app/model/packs.h"

#include <QFileInfo>

namespace gridcade::app {
namespace {

bool leavesNothingToContinue(const SavedGame& game)
{
    return isFinished(game) || isUnplayedRun(game);
}

Continuation continuationInFile(const LevelSource& source)
{
    const QFileInfo file(source.path);
    if (!file.isFile())
        return {};
    if (file.size() > largestQuickFile)
        return {.source = source};
    const auto loaded = importSource(source).and_then(onlyLevel);
    if (!loaded) {
        // Any other file may be a whole pack, or a map that opens after a question about its tiles.
        const bool isLost =
            source.kind == LevelSource::Kind::PackEntry || source.kind == LevelSource::Kind::KeptGame;
        return isLost ? Continuation() : Continuation{.source = source};
    }
    if (loaded->savedGame && leavesNothingToContinue(*loaded->savedGame))
        return {};
    return {.source = source, .title = loaded->level.credits.title.left(200).simplified()};
}

} // namespace

bool hasSomethingToContinue(const OpenLevel& level)
{
    const auto game = level.isEditing() ? std::nullopt : level.session().gameInProgress();
    return !game || !leavesNothingToContinue(game->game);
}

Continuation continuationOf(OpenLevel* lastInFront, const Preferences& preferences,
                            const std::vector<GameModel>& games)
{
    if (lastInFront)
        return {.level = hasSomethingToContinue(*lastInFront) ? lastInFront : nullptr};
    const QString last = preferences.lastPlayed();
    if (const std::optional<GameId> game = gameNamed(last)) {
        const GameModel& model = *std::ranges::find(games, *game, &GameModel::id);
        return {.game = !model.hasGameToContinue || model.hasGameToContinue() ? game : std::nullopt};
    }
    const LevelSource source = LevelSource::fromText(last);
    return source.gameAndDay() ? Continuation{.source = source} : continuationInFile(source);
}

} // namespace gridcade::app
