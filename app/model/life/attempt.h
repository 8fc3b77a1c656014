#pragma once

#include "app/model/storage/records.h"
#include "core/level/results/play.h"
#include "core/life/challenge/trial.h"

namespace gridcade::app {

/// A challenge as it is being played: the player draws an answer, watches it run, and goes back to the
/// drawing. The level itself never changes. Every refusal is a sentence.
class Attempt : public QObject {
    Q_OBJECT
public:
    enum class Phase : std::uint8_t { Drawing, Running, Paused, Lost, Won };

    /// The level has a challenge without problems. The drawing is as the player last left it.
    Attempt(Level level, Records& records);
    /// Shows another player's answer, which cannot be changed and earns nothing.
    Attempt(Level level, Records& records, const ChallengeAnswer& watched, QString player);

    /// Returns whose answer is being watched, or nothing if it is the player's own.
    const QString& watchedPlayer() const { return m_watchedPlayer; }
    bool isWatched() const { return !m_watchedPlayer.isEmpty(); }
    bool takesDrawing() const { return phase() == Phase::Drawing && !isWatched(); }
    bool hasHintLeft() const { return !showsSolution() && !isWatched(); }

    const Level& level() const { return m_level; }
    const life::Challenge& challenge() const { return *m_level.challenge; }
    const QString& recordKey() const { return m_key; }
    Phase phase() const { return m_phase; }
    const life::Snapshot& shown() const { return m_trial->now(); }

    const life::Cells& answer() const { return m_answer; }
    int cellsUsed() const { return static_cast<int>(m_answer.population()); }
    /// With `joinsStroke`, the change is undone together with the one before.
    Result<void> setCell(Cell cell, life::State state, bool joinsStroke = false);
    /// Returns what a click makes of a cell: the next of the states to draw, and after the last an empty
    /// cell.
    life::State stateAfterClickAt(Cell cell) const;
    Result<void> add(const life::Cells& cells);
    Result<void> moveAnswer(Cell offset);
    Result<void> clear();
    bool canUndo() const { return !m_earlierAnswers.empty(); }
    void undo();

    /// The runs are those of Challenge::runs(). One is on show, and an answer is tried on that one first.
    const std::vector<life::Case>& runs() const { return m_runs; }
    std::size_t runOnShow() const { return m_run; }
    void showRun(std::size_t run);
    /// Returns how the goals of any run stand.
    std::vector<life::GoalState> statesIn(std::size_t run) const;
    int generationsRun() const { return m_trial->generationsRun(); }

    void run();
    /// Pauses a run, or else takes one generation.
    void step();
    /// Goes back one generation of the run on show.
    void stepBack();
    void backToDrawing();
    double ticksPerSecond() const;
    void changeSpeed(int by);
    void tick();

    /// This is a sentence in the phase Lost.
    QString why() const;
    /// These are the stars of the answer in the phase Won.
    int stars() const;
    int bestStars() const { return m_records.stars(m_key); }

    /// The author's hints come first, then where the solution lies, and last the solution itself.
    int hintsTaken() const { return m_hintsTaken; }
    bool showsWhere() const { return m_hintsTaken > challenge().hints.size(); }
    bool showsSolution() const { return m_hintsTaken > challenge().hints.size() + 1; }
    void takeHint();
    /// Takes every hint, and so leaves only one star to win.
    void showSolution();

Q_SIGNALS:
    /// Other cells are on show.
    void shownChanged();
    /// Anything else has changed, such as the phase, the answer or a goal's state.
    void changed();
    /// The phase has become Lost or Won.
    void judged();

private:
    Result<void> setAnswer(const life::Cells& answer, bool joinsStroke = false);
    void storeAnswer();
    void begin(std::size_t run);
    void advance();
    void enterRecords();
    void enter(Phase phase);

    Level m_level;
    Records& m_records;
    QString m_key;
    QString m_watchedPlayer;
    std::vector<life::Case> m_runs;
    life::Cells m_answer;
    std::vector<life::Cells> m_earlierAnswers;

    Phase m_phase = Phase::Drawing;
    std::size_t m_run = 0;
    std::optional<life::Trial> m_trial;
    std::vector<bool> m_isPassed;
    /// A run that has passed stays on show for these ticks before the next begins.
    int m_ticksToLinger = 0;
    int m_speed = 0;
    int m_hintsTaken = 0;
};

} // namespace gridcade::app
