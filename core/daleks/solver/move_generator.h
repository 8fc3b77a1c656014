#pragma once

#include "core/daleks/solver/move_source.h"

#include <unordered_map>

namespace gridcade::daleks {

/// Finds the moves on a plain board. For speed it restates the rules of `play` for steps, stays, pushes and
/// blasts on packed states, with no beats and no score. A test keeps the two in agreement. What no move
/// changes, such as the walls, is held here and not in the states.
class MoveGenerator final : public MoveSource {
public:
    /// The board must outlive this object, and hold a living Doctor.
    MoveGenerator(const Board& board, const Rules& rules);

    const Board& board() const { return m_board; }
    State start() const override { return State(m_start); }
    std::span<const Successor> successors(State from) override;
    int robotsLeft(State state) const override { return state.dalekCount(); }
    std::int64_t work() const override { return m_work; }

private:
    /// The Doctor has eight steps, a stay and a blast.
    static constexpr std::size_t mostMoves = 10;

    void tryStep(State from, Cell way);
    void tryBlast(State from);
    void beginTurn(State from);
    template <typename Test>
    void removeDaleks(Test isHit);
    void finishTurn(State from, Move move, PackedCell doctor, int blastsUsed);
    bool stepDaleks(std::size_t firstDalek, PackedCell doctor);
    void settleCrashes();
    void changePile(PackedCell cell);
    void flipPiles(std::span<const PackedCell> cells);
    const std::vector<std::uint8_t>& waysTo(PackedCell doctor);

    const Board& m_board;
    Rules m_rules;
    bool m_walled;
    std::vector<PackedCell> m_start;
    std::int64_t m_work = 0;
    /// For each square that the Doctor has stood on, this caches the way that a Dalek steps from every other.
    std::unordered_map<PackedCell, std::vector<std::uint8_t>> m_ways;

    // These hold the turn that is being tried. Between turns the piles are those of the start, and the
    // arrivals are zero.
    std::vector<std::uint8_t> m_piles;
    std::vector<std::uint8_t> m_arrivals;
    std::vector<PackedCell> m_daleks;
    std::size_t m_slowCount = 0;
    std::vector<PackedCell> m_changedPiles;

    std::array<std::vector<PackedCell>, mostMoves> m_results;
    std::vector<Successor> m_successors;
};

} // namespace gridcade::daleks
