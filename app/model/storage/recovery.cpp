#include "app/model/storage/recovery.h"

#include "core/base/files.h"

#include <QDir>
#include <QUuid>

namespace gridcade::app {
namespace {

constexpr std::chrono::milliseconds delay(1500);

QDir folder()
{
    return dataFolder() + "/recovery";
}

/// Null if a living app holds it.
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

void Recovery::watch(LevelTab& tab)
{
    QUndoStack* history = &tab.document().undoStack();
    const auto follow = [this, &tab, history] {
        if (history->isClean()) {
            forget(tab);
            return;
        }
        m_entries[&tab].isBehind = true;
        // Not restarted, or steady work would put the copy off for ever.
        if (!m_timer.isActive())
            m_timer.start();
    };
    connect(history, &QUndoStack::indexChanged, this, follow);
    connect(history, &QUndoStack::cleanChanged, this, follow);
    connect(&tab, &QObject::destroyed, this, [this, &tab] { m_entries.erase(&tab); });
}

void Recovery::forget(LevelTab& tab)
{
    if (const auto entry = m_entries.extract(&tab); entry && entry.mapped().copy.lock)
        discard(entry.mapped().copy);
}

void Recovery::adopt(LevelTab& tab, const Copy& copy)
{
    m_entries[&tab] = {copy};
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
    for (auto& [tab, entry] : m_entries) {
        // In mid-drag a selection is lifted out of the level.
        if (entry.isBehind && tab->document().isInGesture())
            m_timer.start();
        else if (std::exchange(entry.isBehind, false))
            write(*tab, entry.copy);
    }
}

void Recovery::write(LevelTab& tab, Copy& copy)
{
    folder().mkpath(".");
    if (!copy.lock) {
        copy.file = folder().filePath(QUuid::createUuid().toString(QUuid::Id128) + ".json");
        copy.lock = lockFor(copy.file);
    }
    if (!copy.lock) {
        reportOnce(tr("%1 cannot be written to").arg(folder().path()));
        return;
    }
    const auto content = std::make_shared<const RecoveryCopy>(
        RecoveryCopy{tab.document().levelAsEdited(), tab.path(), tab.seenStamp(tab.path())});
    m_writer.start([this, copy, content] {
        const auto written = writeFile(copy.file, writeRecoveryCopy(*content));
        if (!written)
            QMetaObject::invokeMethod(
                this, [this, written] { reportOnce(written.error().message()); }, Qt::QueuedConnection);
    });
}

void Recovery::reportOnce(const QString& cause)
{
    if (!std::exchange(m_hasReported, true))
        Q_EMIT troubled(tr("Your changes could not be kept for recovery, so save them soon. %1").arg(cause));
}

std::vector<Recovery::Abandoned> Recovery::claimAbandoned()
{
    std::vector<Abandoned> found;
    for (const QFileInfo& file :
         folder().entryInfoList({"*.json"}, QDir::Files, QDir::Time | QDir::Reversed)) {
        const Copy copy{file.filePath(), lockFor(file.filePath())};
        // Its app may have removed it since the folder was listed.
        if (!copy.lock || !QFile::exists(copy.file))
            continue;
        const auto bytes = readFile(copy.file);
        if (auto abandoned = bytes.and_then(readRecoveryCopy))
            found.push_back({std::move(*abandoned), copy});
        else if (!bytes || abandoned.error().isFromNewerVersion)
            Q_EMIT troubled(tr("Some unsaved changes could not be restored, and are left as they are: %1.")
                                .arg(abandoned.error().cause));
        else
            Q_EMIT troubled(tr("Unsaved changes from last time could not be read (%1). They are kept as %2.")
                                .arg(abandoned.error().cause, setAside(copy.file).value_or(copy.file)));
    }
    return found;
}

} // namespace gridcade::app
