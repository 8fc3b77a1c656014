#include "core/life/rules/state_rule.h"

namespace gridcade::life {

State StateRule::computePacked(std::uint64_t neighbours, State centre) const
{
    Surroundings around{};
    around[place::Centre] = centre;
    for (int i = 0; i < 8; ++i)
        around[i < place::Centre ? i : i + 1] = static_cast<State>(neighbours >> 8 * i);
    return compute(around);
}

} // namespace gridcade::life
