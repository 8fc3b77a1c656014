#include "app/model/storage/game_keeper.h"

#include "app/model/storage/kept_games.h"
#include "app/model/storage/result_to_beat.h"
#include "core/base/files.h"

#include <QDir>
#include <QLockFile>

namespace gridcade::app {
namespace {

/// Returns whether writing over the file would lose progress that was never seen here. A file that cannot be
/// read may hold some.
bool holdsUnseenProgress(const QString& path, const QString& seenStamp)
{
    if (!QFile::exists(path))
        return false;
    const auto bytes = readFile(path);
    if (bytes && stampOf(*bytes) == seenStamp)
        return false;
    const auto loaded = bytes.and_then(parseLevel);
    return !loaded || (loaded->savedGame && holdsProgress(*loaded->savedGame));
}

} // namespace

GameKeeper::State GameKeeper::stateOf(const GameInProgress& game)
{
    return {writeSavedGame(game.game).text(), game.level.content};
}

QString GameKeeper::usualPathOf(const GameInProgress& game, bool isAlwaysSeparate)
{
    // Trying out edit after edit must not leave a separate file for each, so those games share one.
    return isAlwaysSeparate && !rulesOfRun(game.game) ? QString() : keptPathOf(game);
}

GameKeeper::Draft GameKeeper::draftOf(const GameInProgress& game, State state, bool isAlwaysSeparate,
                                      const QString& resultToBeat)
{
    const QByteArray bytes = resultToBeat.isEmpty()
                                 ? levelToJson(game.level, game.game)
                                 : levelToJson(withResultToBeat(game.level, resultToBeat), game.game);
    return {std::move(state), usualPathOf(game, isAlwaysSeparate), bytes, stampOf(bytes)};
}

GameKeeper::Place& GameKeeper::placeFor(const GameInProgress& game)
{
    return placeAt(usualPathOf(game, m_isAlwaysSeparate));
}

GameKeeper::Place& GameKeeper::placeAt(const QString& usualPath)
{
    Place& place = m_places[usualPath];
    if (place.path.isEmpty())
        place.path = m_isAlwaysSeparate ? newSeparatePath() : usualPath;
    return place;
}

void GameKeeper::resume(const GameInProgress& game, const QString& path, const QString& stamp)
{
    placeFor(game) = {path, stamp};
    m_path = path;
    m_stored = stateOf(game);
}

void GameKeeper::noteSavedElsewhere(const GameInProgress& game)
{
    const Place& place = placeFor(game);
    if (!isKeptSeparately(place.path))
        return;
    m_drafting.cancel();
    removeSeparateCopy(place);
    m_stored = stateOf(game);
}

bool GameKeeper::keepsInUsualPlace() const
{
    return !m_isAlwaysSeparate && !isKeptSeparately(m_path);
}

bool GameKeeper::outlivesEdits() const
{
    return !m_isAlwaysSeparate && isKeptSeparately(m_path);
}

Result<GameKeeper::Outcome> GameKeeper::keep(const GameInProgress& game)
{
    if (!game.isWorthKeeping)
        return Outcome::AsUsual;
    m_drafting.cancel();
    State state = stateOf(game);
    if (state == m_stored)
        return Outcome::AsUsual;
    Draft draft = draftOf(game, std::move(state), m_isAlwaysSeparate, m_resultToBeat);
    return store(game, draft);
}

void GameKeeper::keepInBackground(
    const GameSnapshot& snapshot,
    const std::function<void(const GameInProgress&, const Result<Outcome>&)>& done)
{
    using Drafted = std::pair<GameInProgress, Draft>;
    const auto draftGame = [snapshot, isAlwaysSeparate = m_isAlwaysSeparate,
                            resultToBeat = m_resultToBeat](const std::stop_token&) {
        GameInProgress game = snapshot();
        Draft draft = draftOf(game, stateOf(game), isAlwaysSeparate, resultToBeat);
        return std::make_shared<Drafted>(std::move(game), std::move(draft));
    };
    m_drafting.start(draftGame, [this, done](const std::shared_ptr<Drafted>& drafted) {
        auto& [game, draft] = *drafted;
        const bool isNeeded = game.isWorthKeeping && draft.state != m_stored;
        done(game, isNeeded ? store(game, draft) : Outcome::AsUsual);
        // Freeing two copies of a large town takes as long as writing the file did.
        jobThreads().start([spent = std::make_shared<Drafted>(std::move(*drafted))] {});
    });
}

Result<GameKeeper::Outcome> GameKeeper::store(const GameInProgress& game, Draft& draft)
{
    const auto noteAsStored = [&] {
        if (!m_stored)
            m_stored.emplace();
        std::swap(*m_stored, draft.state);
    };
    Place& place = placeAt(draft.usualPath);
    QFileInfo(place.path).dir().mkpath(".");
    // The lock keeps another window from writing between the look and the write, as both do on logging out.
    QLockFile lock(place.path + ".lock");
    constexpr int longestWaitMs = 2000;
    std::ignore = lock.tryLock(longestWaitMs);
    const bool isTaken = holdsUnseenProgress(place.path, place.stamp);
    Place target = isTaken ? Place{newSeparatePath()} : place;

    if (isKeptSeparately(target.path) && !holdsProgress(game.game)) {
        removeSeparateCopy(target);
        noteAsStored();
        return Outcome::AsUsual;
    }
    if (const auto written = write(draft, target); !written)
        return fail(written.error());
    place = target;
    noteAsStored();
    return isTaken ? Outcome::NowKeptSeparately : Outcome::AsUsual;
}

Result<GameKeeper::Outcome> GameKeeper::keepSeparatelyFromNowOn(const GameInProgress& game)
{
    placeFor(game) = {newSeparatePath()};
    m_stored.reset();
    return keep(game);
}

Result<void> GameKeeper::write(const Draft& draft, Place& place)
{
    if (auto written = writeFile(place.path, draft.bytes); !written)
        return written;
    place.stamp = draft.stamp;
    m_path = place.path;
    if (isKeptSeparately(place.path))
        m_preferences.listAmongOwnFiles(place.path);
    return {};
}

void GameKeeper::removeSeparateCopy(const Place& place)
{
    m_path.clear();
    if (!holdsUnseenProgress(place.path, place.stamp) && QFile::remove(place.path))
        m_preferences.forgetOwnFile(place.path);
}

} // namespace gridcade::app
