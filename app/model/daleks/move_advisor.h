#pragma once

#include "app/model/job.h"
#include "core/daleks/game.h"
#include "core/daleks/solver.h"

#include <QObject>

namespace gridcade::app {

/// Asks the solver about the position that the player faces, in the background.
class MoveAdvisor : public QObject {
    Q_OBJECT
public:
    struct Hint {
        daleks::Solution solution;
        /// There is no move if the board cannot be won even by teleporting.
        std::optional<daleks::Move> move;
        /// This is where Pip stands when the solution next wrecks a robot, or else where it ends.
        Cell keySquare;
    };

    /// Drops all that is known of the last position, and all work on it.
    void forget();
    void askHint(const daleks::Position& position);
    void cancelHint();
    /// Finds out whether the position can still be won without a teleport.
    void lookAhead(const daleks::Position& position);

    /// Finds how many moves must be taken back for the board to be winnable, if undo reaches that far.
    void findLastWinnable(const daleks::Game& game,
                          const std::function<void(std::optional<std::size_t>)>& done);

    bool isThinking() const { return m_hintJob.isRunning(); }
    const std::optional<Hint>& hint() const { return m_hint; }
    bool isKnownLost() const { return m_isKnownLost; }

Q_SIGNALS:
    /// The search for a hint has been started or cancelled.
    void thinkingChanged();
    void hintFound();
    void lossFound();

private:
    std::optional<Hint> m_hint;
    bool m_isKnownLost = false;
    Job m_hintJob;
    Job m_lookAheadJob;
};

} // namespace gridcade::app
