#include "app/model/opening_queue.h"

#include "app/model/packs.h"
#include "app/model/result_words.h"
#include "app/model/workspace.h"

#include <QFileInfo>

namespace gridcade::app {

void OpeningQueue::open(const QList<LevelSource>& sources)
{
    for (const LevelSource& source : sources)
        m_waiting << Waiting{source};
    if (!m_reading.isRunning())
        openNext();
}

void OpeningQueue::receiveFiles(const QList<LevelSource>& files)
{
    for (const LevelSource& file : files) {
        // A large file would take long to copy, and is listed among the recent files anyway.
        const bool isSmall = QFileInfo(file.path).size() <= largestQuickFile;
        const bool isOwn = m_workspace.storage().preferences.hasSaved(file.canonical().path);
        m_waiting << Waiting{file, file.kind == LevelSource::Kind::File && isSmall && !isOwn};
    }
    if (!m_reading.isRunning())
        openNext();
}

void OpeningQueue::noteError(const Result<void>& opened)
{
    if (!opened)
        m_errors << opened.error().message();
}

void OpeningQueue::openNext()
{
    while (!m_waiting.isEmpty()) {
        const Waiting next = m_waiting.takeFirst();
        const QFileInfo file(next.source.path);
        if (file.size() <= largestQuickFile || m_workspace.findOpen(next.source)) {
            noteError(m_workspace.open(next.source, next.isReceived));
            continue;
        }
        const auto read = [source = next.source](const std::stop_token&) { return LevelReading::of(source); };
        m_reading.start(read, [this, source = next.source](LevelReading reading) {
            Q_EMIT readingChanged({});
            if (OpenLevel* level = m_workspace.findOpen(source))
                m_workspace.setCurrent(level);
            else
                noteError(m_workspace.openReading(source, std::move(reading)));
            openNext();
        });
        Q_EMIT readingChanged(file.fileName());
        return;
    }
    if (!m_errors.isEmpty())
        m_ui.showNotice(m_errors.join('\n'));
    m_errors.clear();
}

void OpeningQueue::cancel()
{
    m_reading.cancel();
    m_readingContents.cancel();
    m_waiting.clear();
    Q_EMIT readingChanged({});
    openNext();
}

void OpeningQueue::receiveContents(const QByteArrayList& contents)
{
    constexpr qsizetype longestPost = 300;
    if (contents.size() == 1 && contents.front().size() < longestPost && isLineToPost(contents.front())) {
        m_ui.showNotice(tr("That line tells a score, and holds no moves. You can play today's board and town "
                           "from the home screen."));
        return;
    }
    const auto read = [contents](const std::stop_token&) {
        std::vector<LevelReading> readings;
        for (const QByteArray& bytes : contents) {
            if (readings.empty() || !readings.back().imported)
                readings.push_back(LevelReading::of(bytes, {}));
        }
        return readings;
    };
    if (std::ranges::all_of(contents,
                            [](const QByteArray& bytes) { return bytes.size() <= largestQuickFile; })) {
        openFirstLevelAmong(read({}));
        return;
    }
    m_readingContents.start(read, [this](std::vector<LevelReading> readings) {
        Q_EMIT readingChanged({});
        openFirstLevelAmong(std::move(readings));
    });
    Q_EMIT readingChanged(tr("the pasted level"));
}

void OpeningQueue::openFirstLevelAmong(std::vector<LevelReading> readings)
{
    std::optional<Error> firstError;
    for (LevelReading& reading : readings) {
        reading.askAboutTiles(m_ui);
        if (!reading.imported) {
            firstError = firstError.value_or(reading.imported.error());
            continue;
        }
        m_workspace.openReceived(std::move(*reading.imported));
        return;
    }
    if (firstError)
        m_ui.showNotice(tr("That is not a level that Gridcade can open: %1").arg(firstError->message()));
    else
        m_ui.showNotice(tr("There is nothing to open. Copy a level's line, file or picture first."));
}

} // namespace gridcade::app
