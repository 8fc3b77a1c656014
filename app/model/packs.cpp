#include "app/model/packs.h"

#include <QDateTime>
#include <QFileInfo>

namespace gridcade::app {

QString packOfLevel(const QString& path)
{
    const QFileInfo level(path);
    const QFileInfo pack(level.path());
    // A level still belongs to a pack that has been moved away, so that an error names the pack.
    const bool isPack = pack.isFile() || (!pack.exists() && !pack.suffix().isEmpty());
    return level.fileName().toInt() > 0 && isPack ? level.path() : QString();
}

Result<std::shared_ptr<const LevelPack>> packAt(const QString& path)
{
    static std::tuple<QString, QDateTime, qint64> keptFile;
    static std::shared_ptr<const LevelPack> kept;
    const QFileInfo info(path);
    if (const std::tuple file(path, info.lastModified(), info.size()); !kept || file != keptFile) {
        auto imported = importFile(path);
        if (!imported)
            return fail(imported.error());
        if (!imported->pack)
            return fail(Error{.cause = Text::tr("this is not a pack of levels")}, path);
        kept = std::make_shared<const LevelPack>(std::move(*imported->pack));
        keptFile = file;
    }
    return kept;
}

Result<Imported> importPath(const QString& path)
{
    const QString packPath = packOfLevel(path);
    if (packPath.isEmpty())
        return importFile(path);
    return packAt(packPath).and_then([&](const std::shared_ptr<const LevelPack>& pack) -> Result<Imported> {
        const int number = QFileInfo(path).fileName().toInt();
        if (number > std::ssize(pack->levels))
            return fail(Error{.cause = Text::tr("the pack has no level %1").arg(number)}, packPath);
        Level level = pack->levels[number - 1];
        if (level.credits.title.trimmed().isEmpty())
            level.credits.title = Text::tr("Level %1").arg(number);
        return Imported{{std::move(level)}};
    });
}

QString nameOfPack(const QString& path)
{
    const auto pack = packAt(path);
    const QString title = pack ? (*pack)->credits.title.left(200).simplified() : QString();
    return title.isEmpty() ? QFileInfo(path).fileName() : title;
}

QStringList levelsOfPack(const QString& path)
{
    const auto pack = packAt(path);
    QStringList paths;
    while (pack && paths.size() < std::ssize((*pack)->levels))
        paths << path + '/' + QString::number(paths.size() + 1);
    return paths;
}

QString nextLevelOfPack(const QString& levelPath)
{
    const QString pack = packOfLevel(levelPath);
    return pack.isEmpty() ? pack : levelsOfPack(pack).value(QFileInfo(levelPath).fileName().toInt());
}

QString placeInPack(const QString& levelPath)
{
    const QString path = packOfLevel(levelPath);
    const auto pack = path.isEmpty() ? fail(QString()) : packAt(path);
    return pack ? Text::tr("%1 of %2").arg(QFileInfo(levelPath).fileName()).arg((*pack)->levels.size())
                : QString();
}

QString packLevelToPlay(const QString& path, const Records& records)
{
    const QStringList paths = levelsOfPack(path);
    const auto pack = packAt(path);
    // Levels that cannot be won count as played once a later one has a star.
    qsizetype next = 0;
    for (qsizetype index = 0; pack && index < std::ssize((*pack)->levels); ++index) {
        const Level& level = (*pack)->levels[index];
        if (!earnsStars(level))
            continue;
        if (records.stars(Records::keyOf(level)) == 0)
            break;
        next = index + 1;
    }
    return paths.value(next, paths.value(0));
}

bool earnsStars(const Level& level)
{
    const auto* town = std::get_if<lemonade::Town>(&level.content);
    return town ? town->scenario.days > 0 : level.game() == GameId::Daleks;
}

} // namespace gridcade::app
