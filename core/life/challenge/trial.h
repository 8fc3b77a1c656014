#pragma once

#include "core/life/challenge/challenge.h"
#include "core/life/engines/engine.h"

namespace gridcade::life {

enum class GoalState : std::uint8_t { Open, Met, Missed };

/// One run of a challenge with an answer in place, a generation at a time. It ends early once nothing can
/// change the result.
class Trial {
public:
    Trial(const Snapshot& pattern, Challenge challenge, const Case& run, const Cells& answer);

    const Snapshot& now() const { return m_now; }
    int generationsRun() const { return static_cast<int>(m_now.generation - m_start.generation); }
    /// The states are in the order of the run's goals.
    const std::vector<GoalState>& states() const { return m_states; }
    bool isOver() const { return m_isOver; }
    bool isPassed() const { return m_isOver && m_why.isEmpty(); }
    /// Returns a sentence on the first goal that was missed.
    const QString& why() const { return m_why; }

    /// The trial must not be over.
    void step();
    void finish();

private:
    void watchAreas();
    void judgeEnd();
    /// Returns nothing if the goal holds, now that the run has ended.
    QString faultAtEnd(const Goal& goal) const;
    void miss(std::size_t goal, const QString& why);

    Challenge m_challenge;
    std::vector<Goal> m_goals;
    std::vector<GoalState> m_states;
    Snapshot m_start;
    Snapshot m_now;
    std::unique_ptr<Engine> m_engine;
    /// This is the sum of the populations so far.
    Population m_work = 0;
    bool m_isOver = false;
    QString m_why;
};

/// Returns the pattern as a run begins. Every cell of the answer and of the case is plainly alive.
Snapshot startOf(const Snapshot& pattern, const Case& run, const Cells& answer);

} // namespace gridcade::life
