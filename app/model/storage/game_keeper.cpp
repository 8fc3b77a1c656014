#include "app/model/storage/game_keeper.h"

#include "app/model/storage/kept_games.h"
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
    return {game.level.content, writeSavedGame(game.game).text()};
}

GameKeeper::Place& GameKeeper::placeFor(const GameInProgress& game)
{
    // Trying out edit after edit must not leave a separate file for each, so those games share one.
    const QString usual = m_isAlwaysSeparate && !rulesOfRun(game.game) ? QString() : keptPathOf(game);
    Place& place = m_places[usual];
    if (place.path.isEmpty())
        place.path = m_isAlwaysSeparate ? newSeparatePath() : usual;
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
    State state = stateOf(game);
    if (state == m_stored)
        return Outcome::AsUsual;

    Place& place = placeFor(game);
    QFileInfo(place.path).dir().mkpath(".");
    // The lock keeps another window from writing between the look and the write, as both do on logging out.
    QLockFile lock(place.path + ".lock");
    constexpr int longestWaitMs = 2000;
    std::ignore = lock.tryLock(longestWaitMs);
    const bool isTaken = holdsUnseenProgress(place.path, place.stamp);
    Place target = isTaken ? Place{newSeparatePath()} : place;

    if (isKeptSeparately(target.path) && !holdsProgress(game.game)) {
        removeSeparateCopy(target);
        m_stored = std::move(state);
        return Outcome::AsUsual;
    }
    if (const auto written = write(game, target); !written)
        return fail(written.error());
    place = target;
    m_stored = std::move(state);
    return isTaken ? Outcome::NowKeptSeparately : Outcome::AsUsual;
}

Result<GameKeeper::Outcome> GameKeeper::keepSeparatelyFromNowOn(const GameInProgress& game)
{
    placeFor(game) = {newSeparatePath()};
    m_stored.reset();
    return keep(game);
}

Result<void> GameKeeper::write(const GameInProgress& game, Place& place)
{
    const QByteArray bytes = levelToJson(game.level, game.game);
    if (auto written = writeFile(place.path, bytes); !written)
        return written;
    place.stamp = stampOf(bytes);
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
