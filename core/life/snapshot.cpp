#include "core/life/snapshot.h"

namespace gridcade::life {

Cells restated(const Cells& cells, const Rule& from, const Rule& to)
{
    if (from.family == Family::TwoState || (from.family == to.family && from.states <= to.states))
        return cells;
    std::array<State, mostStates> states{};
    for (int state = 1; state < from.states; ++state) {
        if (from.family == to.family)
            states[state] = state < to.states ? state : 0;
        else
            states[state] = from.countsAsNeighbour(state) ? 1 : 0;
    }
    return cells.recoloured(states);
}

} // namespace gridcade::life
