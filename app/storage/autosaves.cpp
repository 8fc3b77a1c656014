#include "app/storage/autosaves.h"

#include "app/storage/records.h"
#include "core/base/files.h"
#include "core/base/text.h"

#include <QDir>

namespace gridcade::app {

namespace {

QString endingOf(AutosaveSlot slot)
{
    constexpr std::array endings{".json", "-opened.json", "-seeded.json"};
    return endings[static_cast<std::size_t>(slot)];
}

QString pathFor(const QString& name, AutosaveSlot slot)
{
    return dataFolder() + "/games/" + name + endingOf(slot);
}

} // namespace

QString autosavePath(const Level& level, AutosaveSlot slot)
{
    return pathFor(Records::keyOf(level), slot);
}

QString autosavePath(GameId game, AutosaveSlot slot)
{
    return pathFor(toQString(nameOf(game)), slot);
}

bool stemsFromOpenedFile(const QString& path)
{
    return !isAutosave(path) || path.endsWith(endingOf(AutosaveSlot::Opened));
}

bool mayHaveAutosave(const Level& level)
{
    // A saved game holds its level, with a letter for every tile.
    const auto* town = std::get_if<lemonade::Town>(&level.content);
    const qint64 leastSize = town ? std::ssize(town->ground.values()) : 0;
    constexpr qint64 smallTown = 256 * 256;
    return leastSize <= smallTown ||
           std::ranges::any_of(QDir(dataFolder() + "/games").entryInfoList(QDir::Files),
                               [&](const QFileInfo& file) { return file.size() >= leastSize; });
}

bool isAutosave(const QString& path)
{
    return QFileInfo(path).dir() == QDir(dataFolder() + "/games");
}

Result<std::optional<LoadedLevel>> loadAutosave(const QString& path)
{
    if (!QFile::exists(path))
        return std::nullopt;
    auto loaded = loadLevel(path);
    if (loaded)
        return std::move(*loaded);
    return fail(Text::tr("Your last game here could not be resumed (%1). It is kept as %2.")
                    .arg(loaded.error().cause, setAside(path).value_or(path)));
}

Result<void> storeAutosave(const GameInProgress& game, const QString& path)
{
    QDir().mkpath(QFileInfo(path).path());
    return saveLevel(game.level, path, game.game);
}

} // namespace gridcade::app
