#include "core/life/snapshot.h"

namespace gridcade::life {
namespace {

/// Returns a family in which the rule's states mean the same. A table's mean whatever its author wants.
Family meaningOfStates(const Rule& rule)
{
    if (rule.keepsHistory())
        return Family::History;
    return rule.family == Family::Wide ? Family::Generations : rule.family;
}

} // namespace

Cells restated(const Cells& cells, const Rule& from, const Rule& to)
{
    const bool meanTheSame = meaningOfStates(from) == meaningOfStates(to);
    if (from.states == 2 || (meanTheSame && from.states <= to.states))
        return cells;
    std::array<State, mostStates> states{};
    for (int state = 1; state < from.states; ++state) {
        if (meanTheSame && state < to.states)
            states[state] = state;
        else
            states[state] = from.countsAsNeighbour(state) ? 1 : 0;
    }
    return cells.recoloured(states);
}

} // namespace gridcade::life
