#pragma once

#include "app/daleks/daleks_painter.h"
#include "app/model/daleks/high_scores.h"
#include "app/daleks/keys.h"
#include "app/model/daleks/levels.h"
#include "app/model/daleks/playback.h"
#include "app/model/job.h"
#include "app/ui/screen.h"
#include "app/model/storage/campaign.h"
#include "core/daleks/solver.h"
#include "editor/daleks/board_document.h"

namespace gridcade::app {

/// The chase game, which players know as Scrapyard: an endless game, a designed board, or a replay of either.
/// Its parts are in daleks_screen.cpp (games and scores), daleks_turns.cpp (input and showing a turn),
/// daleks_advice.cpp (the solver), daleks_solution.cpp (its answer in the editor) and daleks_watching.cpp
/// (replays).
class DaleksScreen final : public Screen {
    Q_OBJECT
public:
    DaleksScreen(editor::BoardDocument& document, const ScreenContext& context);

    /// Null until the level has first been played. In a replay, the whole of it.
    const daleks::Game* game() const
    {
        return m_playback ? &m_playback->replay().game : m_game ? &*m_game : nullptr;
    }
    /// What is on the board; needs a game.
    const daleks::Moment& shown() const { return m_playback ? m_playback->shown() : game()->now(); }
    /// Playing, until the turn that ends the board has been shown.
    daleks::Outcome shownOutcome() const;
    Preferences& preferences() const { return m_context.services.preferences; }
    void focusBoard() const { m_context.canvas.setFocus(); }
    void say(const QString& message) const { m_context.canvas.say(message); }
    Keys keys() const { return Keys(preferences()); }

    void perform(Action action, bool isRepeat = false);
    /// `isRepeat` marks a key that is being held down.
    void play(daleks::Move move, bool isRepeat = false);
    /// Shows what a step would bring about, or with no step stops showing it.
    void preview(std::optional<daleks::Move> step);
    /// From a finished board to the next, or to a new game.
    void moveOn();
    void restart();
    /// In this tab if it holds a run under the same rules. Other rules have a run and a tab of their own.
    void startEndless(const daleks::RuleSet& set, std::uint64_t seed);
    /// The runs under other rules that can be played on.
    std::vector<daleks::Game> otherRuns() const;
    std::uint64_t freshSeed() const;
    /// The path of the next puzzle, if this is one and not the last.
    QString nextPuzzle() const;

    /// Null unless this is a puzzle of the campaign.
    const CampaignLevel* puzzle() const;
    const QString& description() const { return m_document.level().credits.description; }

    std::int64_t highScore() const { return m_highScore; }
    /// Of a finished endless game in its table, from 1; else 0.
    int rank() const { return m_rank; }
    QString playerName() const;
    void setPlayerName(const QString& name);

    /// For a designed board, once the solver has answered.
    const std::optional<daleks::Solution>& verdict() const { return m_verdict; }
    std::optional<int> par() const;
    /// 0 unless a board with a par has been won.
    int stars() const;
    /// What the last hint said about this position; else empty.
    const QString& advice() const { return m_advice; }
    bool isThinking() const { return m_hintJob.isRunning(); }
    /// The player asked to be told, and the board can no longer be won without a teleport.
    bool isKnownLost() const { return m_isKnownLost; }

    /// Null unless a replay is being watched.
    const Playback* playback() const { return m_playback ? &*m_playback : nullptr; }
    bool isRolling() const { return m_isRolling; }
    void setRolling(bool rolling);
    void seek(int place);
    void stepForward();
    /// These two open a tab.
    void watchReplay();
    void watchComputer();

    BoardPainter& painter() override { return m_painter; }
    QWidget* makeBar() override;
    QWidget* makePanel() override;
    QWidget* makeEditorBar() override;
    QString keyHints() const override;
    QString status() const override;
    void setEditing(bool editing) override;
    std::optional<GameInProgress> gameInProgress() const override;
    void offerNewRun(const SavedGame& run) override;
    bool showsDescription() const override { return true; }
    bool canUndoMove() const override { return !m_playback && game() && game()->undoObstacle().isEmpty(); }
    void undoMove() override;
    bool pressKey(const QKeyEvent& key) override;
    bool interceptPress() override { return endSolution(); }
    void pressPointer(QPointF point) override;
    void movePointer(QPointF point) override;

    bool isMoving() const override
    {
        return m_animation.isMoving() || (m_editing ? m_solving && m_solving->rolls : m_isRolling);
    }
    double ticksPerSecond() const override { return 1000.0 / Animation::tickMs; }
    void tick() override;
    void frame(double fraction) override;

Q_SIGNALS:
    void menuWanted();

protected:
    bool eventFilter(QObject* canvas, QEvent* event) override;

private:
    daleks::Game& liveGame() { return m_game.value(); }
    void begin(daleks::Game game);
    bool isRunUnder(const daleks::RuleSet& set) const;
    void beginEndless(const daleks::RuleSet& set, std::uint64_t seed);
    bool isEndlessUnderWay() const;
    bool agreesToEndGame();
    void enterHighScore();
    void keepResult();

    /// Why the guard stops this move; empty if it does not.
    QString objection(daleks::Move move, bool isRepeat) const;
    void refuse(const QString& reason);
    void sayBoardIsOver() const;

    daleks::Move stepToward(QPointF point) const;
    void animate(std::vector<daleks::Beat> beats);
    void finishAnimation();
    void turnShown();
    void showBoard();
    void showMarkings();

    void askVerdict();
    void askHint();
    void showHint(const daleks::Solution& solution, daleks::Move move);
    void positionChanged();

    void showEditedBoard();
    void stepSolution(bool rolls);
    void rollSolution();
    /// Goes back to the board being edited, and returns whether a solution was showing.
    bool endSolution();
    bool pressSolutionKey(int key);

    bool pressReplayKey(int key);
    void roll();

    editor::BoardDocument& m_document;
    ScreenContext m_context;
    /// The level as it was when the game began; the game goes on for as long as the document is the same.
    daleks::Setup m_played;
    std::optional<daleks::Game> m_game;
    QString m_recordKey;
    bool m_isWorthKeeping = false;
    /// The game is as it came from a file, so a win in it is shown but earns nothing.
    bool m_isAsOpened = false;
    bool m_editing = true;

    std::int64_t m_highScore = 0;
    QString m_scorePath;
    int m_rank = 0;

    std::optional<daleks::Solution> m_verdict;
    std::optional<Cell> m_hint;
    QString m_advice;
    std::optional<daleks::Move> m_previewed;
    bool m_isKnownLost = false;

    /// The solution, while the editor plays it out.
    struct Solving {
        daleks::Position position;
        std::vector<daleks::Move> moves;
        std::size_t played = 0;
        bool rolls = false;
    };
    std::optional<Solving> m_solving;

    std::optional<Playback> m_playback;
    bool m_isRolling = false;
    int m_restingMs = 0;

    Animation m_animation;
    DaleksPainter m_painter{m_animation};
    Job m_verdictJob;
    Job m_hintJob;
    Job m_lookAheadJob;
};

} // namespace gridcade::app
