#pragma once

#include "core/daleks/setup.h"
#include "core/daleks/turn.h"

namespace gridcade::daleks {

/// One game: either a designed board, or ever fuller random boards until the Doctor dies.
class Game {
public:
    /// The board must hold exactly one Doctor.
    Game(const Setup& setup, std::uint64_t seed);
    Game(const RuleSet& set, std::uint64_t seed);

    const Position& position() const { return m_position; }
    int boardNumber() const { return m_boardNumber; }
    /// Null for a designed board.
    const RuleSet* ruleSet() const { return m_set; }

    Result<std::vector<Beat>> play(Move move);
    bool hasNextBoard() const { return m_set && m_position.outcome() == Outcome::Won; }
    /// Score and unused aids carry over.
    void startNextBoard();

private:
    void deal();

    const RuleSet* m_set = nullptr;
    std::uint64_t m_seed;
    int m_boardNumber = 1;
    Position m_position;
};

} // namespace gridcade::daleks
