#pragma once

#include "app/model/daleks/daleks_mode.h"
#include "app/model/daleks/move_advisor.h"
#include "app/model/storage/preferences.h"

namespace gridcade::app {

/// A move as the player asks for it.
struct MoveRequest {
    daleks::Move move;
    /// It comes from a key that is being held down, which never walks Pip into danger.
    bool isHeld = false;
};

/// A game in which the player makes the moves. It holds what designed boards and endless runs share: the
/// guard, undo and hints.
class LiveGame : public DaleksMode {
    Q_OBJECT
public:
    /// A game that was opened from a file shows its result, but earns nothing until it is played on.
    enum class Origin : std::uint8_t { New, Opened };

    const daleks::Game& game() const override { return m_game; }
    const daleks::Moment& shown() const override { return m_game.now(); }
    void interrupt() override { m_advisor.cancelHint(); }

    /// Returns whether the board has been cleared or Pip has been caught.
    bool isDecided() const { return m_game.position().outcome() != daleks::Outcome::Playing; }
    bool isAsOpened() const { return m_isAsOpened; }
    virtual std::int64_t highScore() const = 0;

    /// Each of these five returns the reason if it is refused.
    Result<void> play(MoveRequest request);
    Result<void> undo();
    Result<void> redo();
    /// Takes back moves until the board can be won, in the background, and then emits rewound().
    Result<void> rewind();
    Result<void> askHint();
    bool canUndo() const { return m_game.undoObstacle().isEmpty(); }
    bool canRedo() const { return !m_undone.empty(); }
    /// The solver would play an expedition for the player, so there it gives no help.
    bool allowsHelp() const { return !m_game.ruleSet() || !m_game.ruleSet()->isExpedition(); }
    /// Returns whether this is a run's board on which only the walk to the exit is left.
    bool isFreeToLeave() const;
    /// Returns the steps of that walk, or none if there is more to do.
    std::vector<daleks::Move> freeWayOut() const;
    /// Each hint on a designed board tells more than the last. A run has only the last grade.
    enum class HintGrade : std::uint8_t { None, Idea, Square, Move };
    HintGrade hintGrade() const { return m_hintGrade; }
    void cancelHint() { m_advisor.cancelHint(); }
    const MoveAdvisor& advisor() const { return m_advisor; }

    /// Marks the game as helped, unless it is already over.
    void countHint();

Q_SIGNALS:
    /// The game differs from any copy that has been kept.
    void gameChanged();
    /// The game is over, and its result has been stored.
    void ended();
    /// The high score, the rank, the par or the stars may have changed.
    void resultChanged();
    /// What advisor() says has changed, although the position has not.
    void adviceChanged();
    void hintGiven();
    void moveUndone();
    /// It has no number if no position that undo reaches is known to be winnable.
    void rewound(std::optional<std::size_t> moves);

protected:
    LiveGame(daleks::Game game, Origin origin, Preferences& preferences);

    Preferences& preferences() const { return m_preferences; }
    /// Deals the board that follows a cleared one.
    void dealNextBoard(const std::optional<daleks::Board>& board, std::optional<daleks::Gadget> prize);

    /// Stores whatever the last move has earned.
    virtual void keepResult() = 0;
    /// Is called when a move has been taken back.
    virtual void forgetResult() {}
    /// Is called when the player takes back a move or is given a hint.
    virtual void noteHelp() {}

private:
    /// Returns why the guard stops the move, or nothing if it does not.
    QString objectionTo(MoveRequest request) const;
    void followPosition();
    void lookAhead();

    daleks::Game m_game;
    bool m_isAsOpened;
    Preferences& m_preferences;
    MoveAdvisor m_advisor;
    HintGrade m_hintGrade = HintGrade::None;
    /// The move that was taken back last is at the end.
    std::vector<daleks::Move> m_undone;
    /// The guard has just stopped a last stand, and lets the next one through.
    bool m_hasWarnedOfLastStand = false;
};

} // namespace gridcade::app
