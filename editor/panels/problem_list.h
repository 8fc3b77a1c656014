#pragma once

#include "editor/controller.h"

#include <QFutureWatcher>
#include <QTimer>
#include <QWidget>

class QLabel;
class QListWidget;

namespace gridcade::editor {

/// Lists what keeps the level from being played, and then advice. A click goes to the place.
class ProblemList : public QWidget {
    Q_OBJECT
public:
    explicit ProblemList(Controller& controller);

    /// Sets the heading for a level that can be played.
    void setReadyText(const QString& text);
    /// Unless it is empty, this takes the place of that heading.
    void setCaveat(const QString& text);

Q_SIGNALS:
    void picked();

protected:
    void resizeEvent(QResizeEvent* /*event*/) override { fitList(); }
    void showEvent(QShowEvent* /*event*/) override { fitList(); }

private:
    struct Findings {
        std::vector<Problem> all;
        /// This many keep the level from being played, and they come first.
        std::size_t blocking = 0;
    };

    static Findings examine(const Level& level, Adviser adviser);
    void check();
    void checkInBackground();
    void list(Findings findings);
    void showVerdict();
    void fitList();
    void goTo(int row);

    Controller& m_controller;
    QLabel* m_verdict;
    QListWidget* m_list;
    QString m_readyText;
    QString m_caveat;
    /// It is empty until the first check is done.
    std::optional<Findings> m_findings;
    QTimer m_pause;
    QFutureWatcher<Findings> m_job;
};

} // namespace gridcade::editor
