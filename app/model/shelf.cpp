#include "app/model/shelf.h"

#include "app/model/packs.h"
#include "app/model/storage/campaign.h"
#include "app/model/storage/received.h"

namespace gridcade::app {
namespace {

QList<LevelSource> sourcesAt(const QStringList& paths)
{
    QList<LevelSource> sources;
    for (const QString& path : paths)
        sources << LevelSource::fromText(path);
    return sources;
}

/// Returns this many levels of the campaign from the one to play next, or its last ones if fewer are left.
QStringList nextLevelsOf(GameId game, const Records& records, int count)
{
    const QStringList campaign = shippedLevels(game).first(std::ssize(campaignOf(game)));
    const qsizetype next = campaign.indexOf(levelToPlay(game, records));
    return campaign.mid(std::max<qsizetype>(std::min(next, campaign.size() - count), 0), count);
}

} // namespace

QList<LevelSource> levelsOn(const Shelf& shelf, const Preferences& preferences, const Records& records,
                            int perGame)
{
    switch (shelf.kind) {
    case Shelf::Kind::Game: return sourcesAt(shippedLevels(shelf.game) + preferences.ownFiles());
    case Shelf::Kind::Own: return sourcesAt(preferences.ownFiles());
    case Shelf::Kind::Received: return sourcesAt(receivedFiles() + preferences.recentFiles());
    case Shelf::Kind::Pack: return levelsOfPack(shelf.pack);
    case Shelf::Kind::Overview: break;
    }
    QStringList paths;
    for (std::size_t game = 0; game < gameNames.size(); ++game)
        paths += nextLevelsOf(static_cast<GameId>(game), records, perGame);
    const qsizetype row = paths.size();
    return sourcesAt(paths + preferences.ownFiles().mid(0, 2 * row) + receivedFiles().mid(0, row));
}

QList<LevelSource> everyLevel(const Preferences& preferences)
{
    return sourcesAt(preferences.ownFiles() + receivedFiles() + shippedLevels());
}

} // namespace gridcade::app
