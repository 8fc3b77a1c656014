#pragma once

#include "core/daleks/solver/state.h"
#include "core/daleks/turn.h"

#include <unordered_map>

namespace gridcade::daleks {

/// The cache of routes round the walls starts afresh when it holds this much.
constexpr std::int64_t mostRouteBytes = 48 << 20;

/// The rules of `play` for steps, stays, pushes and blasts, restated for searching: on packed states, with
/// no beats and no score. It holds what no move changes. A test keeps the two in agreement.
class Arena {
public:
    struct Successor {
        Move move;
        State state;
    };

    /// The board must outlive the arena, and hold a living Doctor.
    Arena(const Board& board, const Rules& rules);

    const Board& board() const { return m_board; }
    State start() const { return State(m_start); }
    /// Where each move that he survives leads, staying first. Valid until the next call; `from` must not be
    /// one of the last call's results.
    std::span<const Successor> successors(State from);
    /// The effort so far, in units of about one Dalek's step. It stands in for time, which would not repeat.
    std::int64_t work() const { return m_work; }

private:
    /// Eight steps, a stay and a blast.
    static constexpr std::size_t mostMoves = 10;

    void tryStep(State from, Cell way);
    void tryBlast(State from);
    void load(State from);
    template <typename Test>
    void removeDaleks(Test isHit);
    void answer(State from, Move move, Spot doctor, int blastsUsed);
    bool advance(std::size_t firstDalek, Spot doctor);
    void settleCrashes();
    void changePile(Spot spot);
    void flipPiles(std::span<const Spot> spots);
    const std::vector<std::uint8_t>& waysTo(Spot doctor);

    const Board& m_board;
    Rules m_rules;
    bool m_walled;
    std::vector<Spot> m_start;
    std::int64_t m_work = 0;
    /// For each square that he has stood on, the way that a Dalek steps from every other.
    std::unordered_map<Spot, std::vector<std::uint8_t>> m_ways;

    // The turn being tried. Between turns the piles are those of the start, and the arrivals zero.
    std::vector<std::uint8_t> m_piles;
    std::vector<std::uint8_t> m_arrivals;
    std::vector<Spot> m_daleks;
    std::size_t m_slowCount = 0;
    std::vector<Spot> m_changedPiles;

    std::array<std::vector<Spot>, mostMoves> m_results;
    std::vector<Successor> m_successors;
};

} // namespace gridcade::daleks
