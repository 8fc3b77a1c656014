#pragma once

#include "core/life/rules/topology.h"
#include "core/life/rules/transition.h"

namespace gridcade::life {

/// What becomes of a cell once the transition has said whether it lives.
enum class Family : std::uint8_t {
    TwoState,
    /// A cell that does not survive fades through the higher states, and until then blocks births.
    Generations,
    /// Odd states are alive: 1 plain, 3 marked, 5 a start cell. 2 was once alive, 4 is marked, 6 is a wall.
    History,
};

/// A rule and the grid that it runs on. The default is Conway's on an endless plane.
struct Rule {
    Transition transition = conwayTransition();
    Family family = Family::TwoState;
    int states = 2;
    Topology topology;

    Rect grid() const { return topology.area(); }
    bool isFinite() const { return topology.width != 0 && topology.height != 0; }
    bool countsAsNeighbour(int state) const
    {
        return family == Family::History ? state % 2 == 1 : state == 1;
    }

    /// Returns the transition to apply to the stored cells of this generation. Under B0 the endless
    /// background would come alive, so as in Golly the cells are stored complemented whenever it is, and it
    /// always reads as dead.
    Transition storedTransition(std::int64_t generation) const;

    /// Returns the canonical spelling, such as B3/S23:P17,32.
    QString text() const;
    bool operator==(const Rule&) const = default;
};

/// Takes any spelling of a rule that we run, and refuses other families by name.
Result<Rule> parseRule(std::string_view text);

} // namespace gridcade::life
