#pragma once

#include "core/daleks/setup.h"
#include "core/daleks/turn.h"

namespace gridcade::daleks {

/// A game as it stood after some of its moves.
struct Moment {
    Position position;
    int boardNumber = 1;

    bool operator==(const Moment&) const = default;
};

/// One game and its whole history: a designed board, ever fuller boards until the Doctor dies, or an
/// expedition.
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
    /// Plays moves on one board, much faster than one by one. Returns how many it played before any that was
    /// refused.
    std::size_t playAll(std::span<const Move> moves);
    bool hasNextBoard() const;
    bool isOver() const { return position().outcome() != Outcome::Playing && !hasNextBoard(); }
    /// Score and unused aids carry over. The seed deals the board, unless one is given. An expedition needs a
    /// prize, and no other game takes one.
    void startNextBoard(const std::optional<Board>& board = {}, std::optional<Gadget> prize = {});

    const std::vector<Move>& history() const { return m_history; }
    /// Returns the history as text.
    std::string moves() const { return textOf(m_history); }
    /// Returns the second and later boards, as they were dealt.
    const std::vector<Board>& laterBoards() const { return m_laterBoards; }
    Moment after(std::size_t moveCount) const;
    int turnsTaken() const { return position().turns; }

    /// Returns why the last move cannot be taken back, or an empty text if it can. In an endless game a
    /// teleport cannot, since knowing where it lands would be as good as another roll.
    QString undoObstacle() const;
    Result<void> undo();

    struct Aids {
        bool undo = false;
        bool hints = false;
        /// The player chose the seed, and so may have seen its boards before.
        bool knownSeed = false;

        bool any() const { return undo || hints || knownSeed; }
        bool operator==(const Aids&) const = default;
    };
    const Aids& aids() const { return m_aids; }
    Aids& aids() { return m_aids; }

    bool operator==(const Game&) const = default;

private:
    void advance(Moment& moment, Move move) const;
    /// `position` is where the move has led.
    void recordMove(Move move, const Position& position);
    std::size_t checkpointInterval() const;

    Setup m_start;
    std::uint64_t m_seed;
    std::optional<RuleSet> m_set;
    Moment m_now;
    std::vector<Move> m_history;
    std::vector<Board> m_laterBoards;
    /// The game at its start and after each interval of moves, so that going back replays only a few.
    std::vector<Moment> m_checkpoints;
    Aids m_aids;
};

/// Returns the board that a seed deals. It can take a second, so a window asks in the background.
Board dealtBoard(const RuleSet& set, int number, std::uint64_t seed);

/// Returns whether `later` is `earlier` played on, perhaps after moves were taken back. Such games are one
/// run, and get one place among the high scores.
bool continuesRun(const Game& earlier, const Game& later);

/// Returns the stars, from 1 to 3, for a designed board that was won in this many turns.
int starsFor(int turns, int par, bool hadHints);

} // namespace gridcade::daleks
