#pragma once

#include "app/model/job.h"
#include "app/model/level_reading.h"

namespace gridcade::app {

class Workspace;

/// Reads what the user asks to open, in order, and hands it to the Workspace. Anything large is read in the
/// background.
class OpeningQueue : public QObject {
    Q_OBJECT
public:
    OpeningQueue(Workspace& workspace, WorkspaceUi& ui) : m_workspace(workspace), m_ui(ui) {}

    /// Any errors are shown together at the end.
    void open(const QList<LevelSource>& sources);
    /// Does the same for files that were pasted or dropped, and keeps a copy of any that the user did not
    /// save.
    void receiveFiles(const QList<LevelSource>& files);
    /// Opens the first of these pasted or dropped contents that holds a level.
    void receiveContents(const QByteArrayList& contents);
    void cancel();

Q_SIGNALS:
    /// Gives the name of what is being read in the background, or nothing once nothing is.
    void readingChanged(const QString& name);

private:
    struct Waiting {
        LevelSource source;
        bool isReceived = false;
    };

    void openNext();
    void noteError(const Result<void>& opened);
    void openFirstLevelAmong(std::vector<LevelReading> readings);

    Workspace& m_workspace;
    WorkspaceUi& m_ui;
    QList<Waiting> m_waiting;
    QStringList m_errors;
    Job m_reading;
    Job m_readingContents;
};

} // namespace gridcade::app
