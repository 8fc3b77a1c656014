#include "app/model/storage/recovery.h"

#include "core/base/files.h"

#include <QDir>
#include <QUuid>

namespace gridcade::app {
namespace {

constexpr std::chrono::milliseconds delay(1500);

QDir recoveryFolder()
{
    return dataFolder() + "/recovery";
}

/// Returns null if a running app holds the lock.
std::shared_ptr<QLockFile> lockFor(const QString& file)
{
    auto lock = std::make_shared<QLockFile>(file + ".lock");
    // Only the death of its holder frees a lock, however old it is.
    lock->setStaleLockTime(0);
    return lock->tryLock(0) ? lock : nullptr;
}

} // namespace

Recovery::Recovery()
{
    m_writer.setMaxThreadCount(1);
    m_timer.setSingleShot(true);
    m_timer.setInterval(delay);
    connect(&m_timer, &QTimer::timeout, this, &Recovery::writeCopies);
}

void Recovery::watch(OpenLevel& level)
{
    QUndoStack* history = &level.document().undoStack();
    const auto follow = [this, &level, history] {
        if (history->isClean()) {
            forget(level);
            return;
        }
        m_entries[&level].isBehind = true;
        // The timer is not restarted, or steady work would put the copy off for ever.
        if (!m_timer.isActive())
            m_timer.start();
    };
    connect(history, &QUndoStack::indexChanged, this, follow);
    connect(history, &QUndoStack::cleanChanged, this, follow);
    connect(&level, &QObject::destroyed, this, [this, &level] { m_entries.erase(&level); });
}

void Recovery::forget(OpenLevel& level)
{
    if (const auto entry = m_entries.extract(&level); entry && entry.mapped().copy.lock)
        discard(entry.mapped().copy);
}

void Recovery::adopt(OpenLevel& level, const Copy& copy)
{
    m_entries[&level] = {copy};
}

void Recovery::discard(const Copy& copy)
{
    m_writer.start([copy] { QFile::remove(copy.file); });
}

void Recovery::writeNow()
{
    m_writer.waitForDone();
    writeCopies();
    m_writer.waitForDone();
}

void Recovery::writeCopies()
{
    // Copies of a huge level must not pile up behind a slow disk.
    if (m_writer.activeThreadCount() > 0) {
        m_timer.start();
        return;
    }
    for (auto& [level, entry] : m_entries) {
        if (!entry.isBehind)
            continue;
        // In mid-drag a selection is lifted out of the level.
        if (level->document().isInGesture()) {
            m_timer.start();
            continue;
        }
        entry.isBehind = false;
        write(*level, entry.copy);
    }
}

void Recovery::write(OpenLevel& level, Copy& copy)
{
    recoveryFolder().mkpath(".");
    if (!copy.lock) {
        copy.file = recoveryFolder().filePath(QUuid::createUuid().toString(QUuid::Id128) + ".json");
        copy.lock = lockFor(copy.file);
    }
    if (!copy.lock) {
        reportOnce(tr("%1 cannot be written to").arg(recoveryFolder().path()));
        return;
    }
    // A restored level is saved to the path in its copy, which must never be a Tiled map.
    const LevelSource source =
        level.source().kind == LevelSource::Kind::TiledMap ? LevelSource() : level.source();
    const auto content = std::make_shared<const RecoveryCopy>(
        RecoveryCopy{level.document().levelAsEdited(), source.toText(), level.seenStamp(source.path)});
    m_writer.start([this, copy, content] {
        const auto written = writeFile(copy.file, writeRecoveryCopy(*content));
        if (!written)
            QMetaObject::invokeMethod(
                this, [this, written] { reportOnce(written.error().message()); }, Qt::QueuedConnection);
    });
}

void Recovery::reportOnce(const QString& cause)
{
    if (m_hasReported)
        return;
    m_hasReported = true;
    Q_EMIT fileErrorOccurred(
        tr("Your changes could not be kept for recovery, so save them soon. %1").arg(cause));
}

std::vector<Recovery::Abandoned> Recovery::claimAbandoned()
{
    std::vector<Abandoned> found;
    for (const QFileInfo& file :
         recoveryFolder().entryInfoList({"*.json"}, QDir::Files, QDir::Time | QDir::Reversed)) {
        const Copy copy{file.filePath(), lockFor(file.filePath())};
        // Its app may have removed it since the folder was listed.
        if (!copy.lock || !QFile::exists(copy.file))
            continue;
        const auto bytes = readFile(copy.file);
        if (auto abandoned = bytes.and_then(readRecoveryCopy))
            found.push_back({std::move(*abandoned), copy});
        else if (!bytes || abandoned.error().isFromNewerVersion)
            Q_EMIT fileErrorOccurred(
                tr("Some unsaved changes could not be restored, and are left as they are: %1.")
                    .arg(abandoned.error().cause));
        else
            Q_EMIT fileErrorOccurred(
                tr("Unsaved changes from last time could not be read (%1). They are kept as %2.")
                    .arg(abandoned.error().cause, setAside(copy.file).value_or(copy.file)));
    }
    return found;
}

} // namespace gridcade::app
