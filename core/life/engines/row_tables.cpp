#include "core/life/engines/row_tables.h"

namespace gridcade::life {

RowTables::RowTables(const Transition& transition)
{
    for (unsigned i = 0; i < transition.size(); ++i) {
        if (!transition[i])
            continue;
        const auto add = [&](std::size_t row, unsigned plain, unsigned toTurn, unsigned third) {
            for (std::size_t cell = 0; cell < 4; ++cell)
                entries[row][cell][plain << cell | turned[toTurn << cell]] |= 1 << third;
        };
        const unsigned above = westFirst(i >> 6);
        const unsigned own = westFirst(i >> 3);
        const unsigned below = westFirst(i);
        add(0, above, own, below);
        add(1, own, above, below);
        add(2, own, below, above);
        add(3, below, own, above);
    }
}

} // namespace gridcade::life
