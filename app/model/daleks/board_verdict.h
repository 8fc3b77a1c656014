#pragma once

#include "app/model/job.h"
#include "core/daleks/setup.h"
#include "core/daleks/solver.h"

#include <QObject>

namespace gridcade::app {

/// The solver's answer for a board as it starts. The editor shows it, and a designed board takes its par from
/// it.
class BoardVerdict : public QObject {
    Q_OBJECT
public:
    /// Starts the solver, unless it was last asked about this very board. A board with problems gets no
    /// answer.
    void ask(const daleks::Setup& setup);
    void clear();

    bool isAbout(const daleks::Setup& setup) const { return m_setup == setup; }
    bool isSolving() const { return m_job.isRunning(); }
    const std::optional<daleks::Solution>& solution() const { return m_solution; }

Q_SIGNALS:
    void changed();

private:
    std::optional<daleks::Setup> m_setup;
    std::optional<daleks::Solution> m_solution;
    Job m_job;
};

} // namespace gridcade::app
