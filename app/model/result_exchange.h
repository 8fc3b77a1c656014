#pragma once

#include "app/model/job.h"
#include "app/model/open_level.h"

#include <deque>

namespace gridcade::app {

class Workspace;

/// Takes in other players' results, opens them to be watched or beaten, and enters the user's own.
class ResultExchange : public QObject {
    Q_OBJECT
public:
    ResultExchange(Workspace& workspace, WorkspaceUi& ui);

    /// Plays the result again in the background. If that gives what it says, it goes into its level's table
    /// and onto the Received shelf, and resultOpened() follows.
    void receive(SharedResult result);
    bool isChecking() const { return m_checking.isRunning(); }
    void cancelChecking();

    /// Each of these opens the result's level in the place of any other that is open for a result on it.
    void watch(const SharedResult& result);
    void beat(const SharedResult& result);

    /// Returns the result of the level's game, with the user's name and today's date. It needs hasResult().
    SharedResult resultToSend(OpenLevel& level);
    /// Shows any error.
    void enterOwn(const SharedResult& result);

Q_SIGNALS:
    void resultOpened(const gridcade::SharedResult& result);
    void checkingChanged();

private:
    void checkNext();
    void refuse(const SharedResult& result, const QString& why);
    void accept(const SharedResult& result, bool hasNamesake);
    void openLevelAlone(const SharedResult& result, const QString& why);
    void openFor(const SharedResult& result, bool isWatched);
    void followResultIn(OpenLevel& level);

    Workspace& m_workspace;
    WorkspaceUi& m_ui;
    /// The first is the one being checked.
    std::deque<SharedResult> m_waiting;
    Job m_checking;
};

} // namespace gridcade::app
