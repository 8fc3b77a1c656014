#pragma once

#include "core/grid/grid.h"
#include "core/grid/layout.h"
#include "core/lemonade/town/object_types.h"
#include "core/lemonade/town/scenario.h"

#include <map>
#include <optional>
#include <string_view>

namespace gridcade::lemonade {

enum class Ground : std::uint8_t { Grass, Pavement, Road, Crossing, Sand, Quicksand, Water };
constexpr std::string_view groundLetters = "gprcsqw";

/// The facings are in the order of fourWays.
enum class Facing : std::uint8_t { NorthEast, SouthEast, SouthWest, NorthWest };
constexpr std::array<std::string_view, 4> facingNames{"ne", "se", "sw", "nw"};

constexpr Cell wayOf(Facing facing)
{
    return fourWays[static_cast<std::size_t>(facing)];
}

/// Something that stands on one tile and blocks it.
struct TownObject {
    ObjectType type = ObjectType::House;
    std::optional<Facing> facing;
    /// The number of the drawing, from 1. With 0, the object's place on the map picks one.
    int variant = 0;
    QString name;
    /// The daily rent in cents, for a pitch.
    std::optional<int> rent;
    Extras extras;

    bool operator==(const TownObject&) const = default;
};

constexpr int largestTownSide = 1024;

/// Every Cell here is on the lattice; only `ground` is stored by Tile.
struct Town {
    Layout layout = Layout::ZigzagOdd;
    Grid<Ground> ground;
    std::map<Cell, TownObject> objects;
    Scenario scenario;

    Cell slotOf(Cell cell) const { return toTile(layout, cell).slot(); }
    Cell cellOf(Cell slot) const
    {
        return toLattice(layout, {static_cast<int>(slot.x), static_cast<int>(slot.y)});
    }
    bool contains(Cell cell) const { return ground.contains(slotOf(cell)); }
    /// The cell must be on the map.
    Ground groundAt(Cell cell) const { return ground[slotOf(cell)]; }
    const TownObject* objectAt(Cell cell) const;
    std::vector<Cell> find(ObjectType type) const;
    bool isOnEdge(Cell cell) const;

    bool operator==(const Town&) const = default;
};

constexpr bool carriesCars(Ground ground)
{
    return ground == Ground::Road || ground == Ground::Crossing;
}

} // namespace gridcade::lemonade
