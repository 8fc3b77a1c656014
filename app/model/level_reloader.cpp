#include "app/model/level_reloader.h"

#include "core/base/files.h"

#include <QFileInfo>

namespace gridcade::app {
namespace {

/// Returns an empty path for a level that no other program is expected to change.
QString watchedPathOf(const OpenLevel* level)
{
    if (!level)
        return {};
    return level->source().kind == LevelSource::Kind::TiledMap ? level->source().path
                                                               : level->source().usersFile();
}

} // namespace

LevelReloader::LevelReloader(WorkspaceUi& ui) : m_ui(ui)
{
    m_pause.setSingleShot(true);
    m_pause.setInterval(std::chrono::milliseconds(300));
    connect(&m_pause, &QTimer::timeout, this, &LevelReloader::readIfChanged);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, &m_pause, qOverload<>(&QTimer::start));
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, &m_pause, qOverload<>(&QTimer::start));
}

void LevelReloader::watch(OpenLevel* level, bool offersAgain)
{
    if (m_level)
        m_level->disconnect(this);
    m_level = level;
    if (level)
        connect(level, &OpenLevel::sourceChanged, this, &LevelReloader::watchFile);
    if (offersAgain)
        m_passedStamps.remove(watchedPathOf(level));
    readIfChanged();
}

void LevelReloader::watchFile()
{
    if (const QStringList watched = m_watcher.files() + m_watcher.directories(); !watched.isEmpty())
        m_watcher.removePaths(watched);
    // A file that is replaced drops out of the watcher, and may be absent for a moment. Its folder tells of
    // its return.
    const QString path = watchedPathOf(m_level);
    if (!path.isEmpty())
        m_watcher.addPath(QFile::exists(path) ? path : QFileInfo(path).path());
}

void LevelReloader::readIfChanged()
{
    m_reading.cancel();
    watchFile();
    const QString path = watchedPathOf(m_level);
    if (path.isEmpty())
        return;
    const QStringList knownStamps{m_level->seenStamp(path), m_passedStamps.value(path)};
    const auto read = [path, knownStamps, tiles = m_level->chosenTiles()](const std::stop_token&) {
        const auto bytes = readFile(path);
        if (!bytes || knownStamps.contains(stampOf(*bytes)))
            return std::optional<LevelReading>();
        return std::optional(LevelReading::of(*bytes, QFileInfo(path).absolutePath(), tiles));
    };
    m_reading.start(read, [this, path](const std::optional<LevelReading>& reading) {
        // The level may have been saved while the file was being read.
        if (reading && path == watchedPathOf(m_level) && reading->stamp != m_level->seenStamp(path))
            offer(*reading);
    });
}

QString LevelReloader::objectionTo(const LevelReading& reading) const
{
    if (!reading.imported)
        return reading.imported.error().message();
    const Imported& imported = *reading.imported;
    const bool wasTiledMap = m_level->source().kind == LevelSource::Kind::TiledMap;
    if (imported.pack || imported.loaded.savedGame || imported.loaded.level.game() != m_level->game() ||
        imported.isTiledMap != wasTiledMap)
        return tr("it no longer holds a level of this kind");
    return {};
}

void LevelReloader::offer(LevelReading reading)
{
    if (m_ui.isAsking() || m_level->document().isInGesture()) {
        m_pause.start();
        return;
    }
    OpenLevel& level = *m_level;
    const QString path = level.source().path;
    const QString name = QFileInfo(path).fileName();
    m_passedStamps[path] = reading.stamp;
    reading.askAboutTiles(m_ui);
    if (const QString objection = objectionTo(reading); !objection.isEmpty()) {
        m_ui.showNotice(tr("“%1” has changed on disk, but this tab stays as it is: %2").arg(name, objection));
        return;
    }
    level.finishWork();
    if (level.hasEditsSinceReading() && !m_ui.askToReload(level))
        return;

    m_passedStamps.remove(path);
    LoadedLevel& loaded = reading.imported->loaded;
    if (loaded.level.credits.title.isEmpty() && reading.imported->isTiledMap)
        loaded.level.credits.title = QFileInfo(path).baseName();
    level.reload(std::move(loaded.level));
    level.noteReading(path, reading);
    if (loaded.warnings.isEmpty())
        m_ui.hideNotice();
    else
        m_ui.showNotice(path + ": " + loaded.warnings.join("; "));
    Q_EMIT level.remarkMade(
        tr("%1 has changed on disk, and was read again. Undo in the editor takes that back.").arg(name));
}

} // namespace gridcade::app
