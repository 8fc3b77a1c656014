#include "core/lemonade/town/town.h"

namespace gridcade::lemonade {

const TownObject* Town::objectAt(Cell cell) const
{
    const auto found = objects.find(cell);
    return found == objects.end() ? nullptr : &found->second;
}

std::vector<Cell> Town::find(ObjectType type) const
{
    std::vector<Cell> cells;
    for (const auto& [cell, object] : objects) {
        if (object.type == type)
            cells.push_back(cell);
    }
    return cells;
}

bool Town::isOnEdge(Cell cell) const
{
    return std::ranges::any_of(fourWays, [&](Cell way) { return !contains(cell + way); });
}

} // namespace gridcade::lemonade
