#include "core/lemonade/town/town.h"

namespace gridcade::lemonade {

const TownObject* Town::objectAt(Cell cell) const
{
    const auto* found = objects.covering(cell);
    return found ? &found->second : nullptr;
}

bool Town::containsAll(const Rect& cells) const
{
    // A zig-zag's edge is jagged, but a rectangle of the lattice reaches furthest at its corners.
    return contains(cells.topLeft()) && contains(cells.bottomRight()) &&
           contains(Cell{cells.right, cells.top}) && contains(Cell{cells.left, cells.bottom});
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

const OwnType* Town::ownTypeOf(const TownObject& object) const
{
    if (object.type != ObjectType::Own)
        return nullptr;
    const auto found = std::ranges::find(ownTypes, object.ownType, &OwnType::id);
    return found == ownTypes.end() ? nullptr : &*found;
}

std::optional<Purpose> Town::roleOf(const TownObject& object) const
{
    const OwnType* own = ownTypeOf(object);
    return own ? own->role : specOf(object.type).role;
}

QString Town::typeNameOf(const TownObject& object) const
{
    if (object.type != ObjectType::Own)
        return specOf(object.type).name;
    const OwnType* own = ownTypeOf(object);
    return own && !own->name.isEmpty() ? own->name : object.ownType;
}

int lookOf(Cell anchor, const TownObject& object)
{
    const std::size_t choice = object.variant > 0 ? object.variant - 1 : CellHash()(anchor) >> 8;
    return static_cast<int>(choice % static_cast<std::size_t>(specOf(object.type).looks)) + 1;
}

} // namespace gridcade::lemonade
