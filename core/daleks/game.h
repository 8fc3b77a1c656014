#pragma once

#include "core/daleks/setup.h"
#include "core/daleks/turn.h"

namespace gridcade::daleks {

/// In a game's moves as text, this letter marks the step from a cleared board to the next.
constexpr char nextBoardLetter = 'n';

/// A game as it stood after some of its moves.
struct Moment {
    Position position;
    int boardNumber = 1;

    bool operator==(const Moment&) const = default;
};

/// One game and its whole history: either a designed board, or ever fuller boards until the Doctor dies.
class Game {
public:
    /// The board must hold exactly one Doctor. With a rule set, further boards follow it.
    Game(const Setup& setup, std::uint64_t seed, const std::optional<RuleSet>& set = {});
    Game(const RuleSet& set, std::uint64_t seed);

    const Setup& start() const { return m_start; }
    std::uint64_t seed() const { return m_seed; }
    /// Returns null for a designed board.
    const RuleSet* ruleSet() const { return m_set ? &*m_set : nullptr; }
    const Position& position() const { return m_now.position; }
    int boardNumber() const { return m_now.boardNumber; }
    const Moment& now() const { return m_now; }

    Result<std::vector<Beat>> play(Move move);
    bool hasNextBoard() const { return m_set && position().outcome() == Outcome::Won; }
    bool isOver() const { return position().outcome() != Outcome::Playing && !hasNextBoard(); }
    /// Score and unused aids carry over. The seed deals the board, unless one is given.
    void startNextBoard(const std::optional<Board>& board = {});

    const std::string& moves() const { return m_moves; }
    /// Returns the second and later boards, as they were dealt.
    const std::vector<Board>& laterBoards() const { return m_laterBoards; }
    Moment after(std::size_t moveCount) const;
    /// Returns the turns taken on a designed board. A last stand counts as the turns that it lasted, so that
    /// the total can be compared with par.
    int turnsTaken() const;

    /// Returns why the last move cannot be taken back, or an empty text if it can. In an endless game a
    /// teleport cannot, since knowing where it lands would be as good as another roll.
    QString undoObstacle() const;
    Result<void> undo();

    struct Aids {
        bool undo = false;
        bool hints = false;

        bool any() const { return undo || hints; }
        bool operator==(const Aids&) const = default;
    };
    const Aids& aids() const { return m_aids; }
    Aids& aids() { return m_aids; }

    bool operator==(const Game&) const = default;

private:
    void advance(Moment& moment, char letter) const;
    void recordMove(char letter);
    std::size_t checkpointInterval() const;

    Setup m_start;
    std::uint64_t m_seed;
    std::optional<RuleSet> m_set;
    Moment m_now;
    std::string m_moves;
    std::vector<Board> m_laterBoards;
    /// The game at its start and after each interval of moves, so that going back replays only a few.
    std::vector<Moment> m_checkpoints;
    Aids m_aids;
};

/// Returns whether `later` is `earlier` played on, perhaps after moves were taken back. Such games are one
/// run, and get one place among the high scores.
bool continuesRun(const Game& earlier, const Game& later);

/// Returns the stars, from 1 to 3, for a designed board that was won in this many turns.
int starsFor(int turns, int par, bool hadHints);

} // namespace gridcade::daleks
