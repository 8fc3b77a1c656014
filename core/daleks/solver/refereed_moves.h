#pragma once

#include "core/daleks/solver/move_source.h"
#include "core/daleks/turn/referee.h"

namespace gridcade::daleks {

/// Finds the moves on any board, gadgets included, by having a Referee play each one. It knows no rules of
/// its own, only how to pack a position. Its states' words mean nothing to State's own functions.
class RefereedMoves final : public MoveSource {
public:
    explicit RefereedMoves(const Position& first);

    State start() const override { return State(m_start); }
    std::span<const Successor> successors(State from) override;
    int robotsLeft(State state) const override { return state.words()[RobotsLeft]; }
    std::int64_t work() const override;

private:
    /// Each word after these holds a cell, and the next what stands there. The cells of the pits come last.
    enum Header : std::uint8_t { RobotsLeft, BlastsUsed, Turns, Energy, PieceCount, HeaderSize };

    void packInto(std::vector<PackedCell>& words) const;
    void unpackFrom(State state);
    void tryMove(Move move);

    /// This is the first position without anything that a move can change.
    Position m_bare;
    Position m_parent;
    Referee m_referee;
    bool m_hasMoved = false;
    std::vector<PackedCell> m_start;
    std::vector<std::vector<PackedCell>> m_results;
    std::vector<Successor> m_successors;
    std::int64_t m_work = 0;
};

} // namespace gridcade::daleks
