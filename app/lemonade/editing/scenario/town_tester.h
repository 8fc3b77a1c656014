#pragma once

#include "app/model/job.h"
#include "core/lemonade/players/rating.h"
#include "editor/lemonade/town_document.h"

#include <QTimer>

namespace gridcade::app {

/// Has the built-in players play the town that is being edited, in the background, and knows whether their
/// results still hold. The goals are no part of what is tested, so one test judges any.
class TownTester : public QObject {
    Q_OBJECT
public:
    static constexpr int gamesInTest =
        lemonade::usualRatingSeeds * static_cast<int>(lemonade::builtInNames.size());

    /// The document outlives it.
    explicit TownTester(editor::TownDocument& document);

    /// Starts a full test. If the town cannot be played, it returns why.
    Result<void> start();
    /// What has been played so far is kept.
    void stop();
    bool isRunning() const { return m_testJob.isRunning(); }
    const lemonade::Rating& rating() const { return m_test.rating; }
    int gamesPlayed() const;
    /// Returns whether the town has changed since the full test, in more than its goals.
    bool isStale() const { return m_test.town && !m_test.isFresh; }

    /// While it watches, a town of ordinary size gets a quick rating whenever the edits have settled.
    void setWatching(bool watches);
    /// Returns nothing unless a test or a quick rating of the town as it is now can judge its goals.
    std::optional<lemonade::Difficulty> verdict() const;

Q_SIGNALS:
    void changed();

private:
    struct Record {
        std::shared_ptr<const lemonade::Town> town;
        lemonade::Rating rating;
        bool isFresh = false;
    };
    struct Progress;

    void followDocument();
    void collectProgress();
    void planQuickRating();
    void startQuickRating();

    editor::TownDocument& m_document;
    Record m_test;
    Job m_testJob;
    std::shared_ptr<Progress> m_progress;
    QTimer m_collecting;

    Record m_quick;
    Job m_quickJob;
    QTimer m_settling;
    bool m_watches = false;
};

} // namespace gridcade::app
