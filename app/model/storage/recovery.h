#pragma once

#include "app/model/open_level.h"
#include "core/level/recovery_copy.h"

#include <QLockFile>
#include <QThreadPool>
#include <QTimer>

namespace gridcade::app {

/// Keeps a copy of each level that has unsaved changes, in the XDG data folder. Each copy has a lock, so one
/// whose lock is free was left by an app that has died.
class Recovery : public QObject {
    Q_OBJECT
public:
    struct Copy {
        QString file;
        std::shared_ptr<QLockFile> lock;
    };
    struct Abandoned : RecoveryCopy {
        Copy copy;
    };

    Recovery();

    void watch(OpenLevel& level);
    /// Removes the copy, because the level's changes are saved or the user has let them go.
    void forget(OpenLevel& level);
    /// Brings every copy up to date, and returns once they are on the disk.
    void writeNow();

    /// Returns the copies of dead apps, which no other app offers while the result lives. One that cannot be
    /// read is reported, and set aside if it is damaged.
    std::vector<Abandoned> claimAbandoned();
    /// The copy stays until the level is saved or dropped.
    void adopt(OpenLevel& level, const Copy& copy);
    void discard(const Copy& copy);

Q_SIGNALS:
    void fileErrorOccurred(const QString& message);

private:
    struct Entry {
        Copy copy;
        bool isBehind = false;
    };
    void writeCopies();
    void write(OpenLevel& level, Copy& copy);
    void reportOnce(const QString& cause);

    std::map<OpenLevel*, Entry> m_entries;
    QTimer m_timer;
    bool m_hasReported = false;
    /// There is one thread, so that a removal never overtakes a write. It is last, so that it ends first.
    QThreadPool m_writer;
};

} // namespace gridcade::app
