#pragma once

#include "core/grid/grid.h"
#include "core/grid/layout.h"
#include "core/lemonade/town/ground.h"
#include "core/lemonade/town/own_type.h"
#include "core/lemonade/town/scenario.h"
#include "core/lemonade/town/town_objects.h"

namespace gridcade::lemonade {

constexpr int largestTownSide = 1024;

/// The name of a street or a place, which is written on the map.
struct TownLabel {
    QString text;
    Extras extras;

    bool operator==(const TownLabel&) const = default;
};

/// Every Cell here is on the lattice; only `ground` is stored by Tile.
struct Town {
    Layout layout = Layout::ZigzagOdd;
    Grid<Ground> ground;
    TownObjects objects;
    Scenario scenario;
    std::map<Cell, TownLabel> labels;
    std::vector<OwnType> ownTypes;

    Cell slotOf(Cell cell) const { return toTile(layout, cell).slot(); }
    Cell cellOf(Cell slot) const
    {
        return toLattice(layout, {static_cast<int>(slot.x), static_cast<int>(slot.y)});
    }
    bool contains(Cell cell) const { return ground.contains(slotOf(cell)); }
    /// Returns whether the whole rectangle is on the map.
    bool containsAll(const Rect& cells) const;
    /// The cell must be on the map.
    Ground groundAt(Cell cell) const { return ground[slotOf(cell)]; }
    /// Returns the object that stands on the cell, whether or not that is its anchor, or null.
    const TownObject* objectAt(Cell cell) const;
    /// Returns the anchors of all objects of this type.
    std::vector<Cell> find(ObjectType type) const;
    bool isOnEdge(Cell cell) const;

    /// Returns null for an object of the catalogue, and for one whose type nobody knows.
    const OwnType* ownTypeOf(const TownObject& object) const;
    /// Returns why people go to the object, or nothing if they do not.
    std::optional<Purpose> roleOf(const TownObject& object) const;
    /// Returns the name of the object's type, as players read it.
    QString typeNameOf(const TownObject& object) const;

    bool operator==(const Town&) const = default;
};

/// Returns the number of the drawing, from 1, that an object with this anchor shows.
int lookOf(Cell anchor, const TownObject& object);

} // namespace gridcade::lemonade
