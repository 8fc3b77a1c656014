#pragma once

#include "app/model/job.h"
#include "app/model/level_reading.h"
#include "app/model/open_level.h"

#include <QFileSystemWatcher>

namespace gridcade::app {

/// Watches the file of the level in front. When another program changes it, the level is read again as one
/// undo step, after a question if that would replace unsaved changes.
class LevelReloader : public QObject {
    Q_OBJECT
public:
    explicit LevelReloader(WorkspaceUi& ui);

    /// Starts to watch this level, or with null none, and looks at its file at once. A change that the user
    /// has turned down is not offered again, unless `offersAgain` is set.
    void watch(OpenLevel* level, bool offersAgain = false);

private:
    void watchFile();
    void readIfChanged();
    void offer(LevelReading reading);
    /// Returns why what was read cannot take the level's place, or nothing if it can.
    QString objectionTo(const LevelReading& reading) const;

    WorkspaceUi& m_ui;
    OpenLevel* m_level = nullptr;
    QFileSystemWatcher m_watcher;
    /// Other programs write a file in several steps, so reading waits until they have paused.
    QTimer m_pause;
    Job m_reading;
    /// Holds, for each path, the stamp of a change that was turned down or could not be read.
    QHash<QString, QString> m_passedStamps;
};

} // namespace gridcade::app
