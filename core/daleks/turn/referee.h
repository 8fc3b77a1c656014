#pragma once

#include "core/daleks/turn/actions.h"
#include "core/daleks/turn/routes.h"

namespace gridcade::daleks {

/// Plays turns on one board, in place. This is the one statement of what a turn is. It keeps the robots'
/// routes, so many turns through one referee are much quicker than as many calls of `play`.
class Referee {
public:
    explicit Referee(Position start);

    /// Goes on from another position, with the same walls, belts, plates and gates.
    void resume(const Position& other) { m_yard.resume(other); }
    const Position& position() const { return m_yard.position(); }
    const Yard& yard() const { return m_yard; }
    const Routes& routes() const { return m_routes; }
    Outcome outcome() const { return m_yard.outcome(); }

    /// A refused move changes nothing. What happens is appended to `beats`, if that is given.
    Refusal play(Move move, std::vector<Beat>* beats = nullptr);
    /// Returns whether Pip would survive the turn in which he teleported to this square.
    bool isSafeLanding(Cell cell);

private:
    Refusal act(Move move);
    Refusal teleport(bool isSafe);
    std::optional<Cell> pickSafeLanding(std::vector<Cell> landings);
    Refusal useGadget(Gadget gadget, Cell way);
    /// Moves the robots, the fast ones again, and the belts. Returns whether anything moved.
    bool moveOthers(Cell target);
    void standToTheEnd();

    Yard m_yard;
    Routes m_routes;
    bool m_isPlain;
};

} // namespace gridcade::daleks
