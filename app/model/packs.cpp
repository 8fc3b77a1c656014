#include "app/model/packs.h"

#include "app/model/pack_entry.h"
#include "app/model/storage/kept_games.h"
#include "core/base/files.h"

#include <QDateTime>
#include <QFileInfo>
#include <mutex>

namespace gridcade::app {
namespace {

struct PackMemory {
    using FileState = std::tuple<QString, QDateTime, qint64>;

    static FileState stateOf(const QString& path)
    {
        const QFileInfo file(path);
        return {path, file.lastModified(), file.size()};
    }

    std::mutex mutex;
    FileState file;
    std::shared_ptr<const LevelPack> pack;
} lastPack;

std::shared_ptr<const LevelPack> remember(const PackMemory::FileState& file, LevelPack pack)
{
    const std::scoped_lock lock(lastPack.mutex);
    lastPack.file = file;
    lastPack.pack = std::make_shared<const LevelPack>(std::move(pack));
    return lastPack.pack;
}

/// Returns 0 until the level has been won. An objective earns its star before the town's last day.
int starsForWinning(const Level& level, const Records& records)
{
    const int stars = records.stars(Records::keyOf(level));
    return stars > 0 && hasUnfinishedBusiness(level) ? 0 : stars;
}

} // namespace

void rememberPack(const QString& path, LevelPack pack)
{
    remember(PackMemory::stateOf(path), std::move(pack));
}

Result<std::shared_ptr<const LevelPack>> packAt(const QString& path)
{
    const PackMemory::FileState file = PackMemory::stateOf(path);
    if (const std::scoped_lock lock(lastPack.mutex); lastPack.pack && lastPack.file == file)
        return lastPack.pack;
    return rereadPack(path).map([&](LevelPack pack) { return remember(file, std::move(pack)); });
}

Result<LevelPack> rereadPack(const QString& path)
{
    auto imported = importFile(path);
    if (!imported)
        return fail(imported.error());
    if (!imported->pack)
        return fail(Error{.cause = Text::tr("this is not a pack of levels")}, path);
    return std::move(*imported->pack);
}

bool isPackWrittenInPlace(const QString& path)
{
    return path.endsWith(".json", Qt::CaseInsensitive) && !isPipeOrDevice(path);
}

Result<void> writePack(const QString& path, const LevelPack& pack)
{
    return writeFile(path, packToJson(pack)).map([&] {
        rememberPack(QFileInfo(path).canonicalFilePath(), pack);
    });
}

QString stampOfEntryAt(const LevelSource& source)
{
    const auto pack = packAt(source.path);
    const bool exists = pack && source.number <= std::ssize((*pack)->levels);
    return exists ? stampOfEntry((*pack)->levels[source.number - 1]) : QString();
}

Result<Imported> importSource(const LevelSource& source)
{
    if (source.kind != LevelSource::Kind::PackEntry)
        return importFile(source.path);
    const auto pack = packAt(source.path);
    if (!pack)
        return fail(pack.error());
    if (source.number > std::ssize((*pack)->levels))
        return fail(Error{.cause = Text::tr("the pack has no level %1").arg(source.number)}, source.path);
    Level level = (*pack)->levels[source.number - 1];
    if (level.credits.title.trimmed().isEmpty())
        level.credits.title = titleOfUntitledEntry(source.number);
    return Imported{{std::move(level)}};
}

QString nameOfPack(const QString& path)
{
    const auto pack = packAt(path);
    const QString title = pack ? (*pack)->credits.title.left(200).simplified() : QString();
    return title.isEmpty() ? QFileInfo(path).fileName() : title;
}

QList<LevelSource> levelsOfPack(const QString& path)
{
    const auto pack = packAt(path);
    QList<LevelSource> levels;
    for (int number = 1; pack && number <= std::ssize((*pack)->levels); ++number)
        levels << LevelSource::packEntry(path, number);
    return levels;
}

std::optional<LevelSource> packLevelToPlay(const QString& path, const Records& records)
{
    const auto pack = packAt(path);
    if (!pack)
        return std::nullopt;
    const std::vector<Level>& levels = (*pack)->levels;
    // Levels that cannot be won count as played once a later one has a star.
    int played = 0;
    for (int index = 0; index < std::ssize(levels); ++index) {
        if (!earnsStars(levels[index]))
            continue;
        if (starsForWinning(levels[index], records) == 0)
            break;
        played = index + 1;
    }
    return LevelSource::packEntry(path, played < std::ssize(levels) ? played + 1 : 1);
}

PackProgress progressIn(const LevelPack& pack, const Records& records)
{
    PackProgress progress;
    for (const Level& level : pack.levels) {
        if (!earnsStars(level))
            continue;
        const int stars = starsForWinning(level, records);
        ++progress.levels;
        progress.won += stars > 0 ? 1 : 0;
        progress.stars += stars;
    }
    return progress;
}

bool earnsStars(const Level& level)
{
    const auto* town = std::get_if<lemonade::Town>(&level.content);
    return town ? town->scenario.days > 0 : level.game() == GameId::Daleks || level.challenge;
}

} // namespace gridcade::app
