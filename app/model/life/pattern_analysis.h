#pragma once

#include "app/model/job.h"
#include "core/life/analysis/census.h"
#include "core/life/analysis/identify.h"
#include "editor/life/life_document.h"

#include <QTimer>

namespace gridcade::app {

/// Returns the selection, or else the whole pattern, at the generation on show.
life::Snapshot selectionOrPattern(const editor::LifeDocument& document);

/// Finds out in the background what a document's selection or pattern is, and leaves it as it is. A small
/// one is identified unasked after each edit, since that takes only a moment.
class PatternAnalysis : public QObject {
    Q_OBJECT
public:
    enum class State : std::uint8_t { Idle, Identifying, Identified, Counting, Counted };

    /// Says what was analysed.
    struct Subject {
        std::int64_t generation = 0;
        bool isSelection = false;
    };

    explicit PatternAnalysis(const editor::LifeDocument& document);

    void identify();
    void takeCensus();
    /// Cancels any work, and forgets its result.
    void clear();

    State state() const { return m_state; }
    bool isBusy() const { return m_state == State::Identifying || m_state == State::Counting; }
    const Subject& subject() const { return m_subject; }
    /// This is the result in the state Identified.
    const life::Identity& identity() const { return m_identity; }
    /// This is the result in the state Counted.
    const life::Census& census() const { return m_census; }

Q_SIGNALS:
    void stateChanged();

private:
    void identifyIfSmall();
    void begin(State state, const life::Snapshot& pattern);
    void setState(State state);

    const editor::LifeDocument& m_document;
    State m_state = State::Idle;
    Subject m_subject;
    life::Identity m_identity;
    life::Census m_census;
    QTimer m_afterEdit;
    Job m_job;
};

} // namespace gridcade::app
