#pragma once

#include "core/grid/problem.h"
#include "core/lemonade/town/routes.h"

// Where in a town people come from and go to.
namespace gridcade::lemonade {

struct Place {
    Purpose purpose = Purpose::Home;
    Cell door;   ///< The open tile where people arrive.
    Cell inside; ///< The building beside it, or the cell past the town's edge.
    /// A place draws people in proportion to the tiles that it covers.
    int area = 1;
};

/// Returns whether a line, a sign or a cart on this ground is out of the way of cars and trains.
constexpr bool isSafeToStandOn(Ground ground)
{
    return !carriesCars(ground) && !specOf(ground).hasRails;
}

struct Door {
    Facing side = Facing::SouthEast;
    /// This is the open tile in front of the door.
    Cell tile;

    Cell inside() const { return tile - wayOf(side); }
};

/// Returns where people enter the object with this anchor. That is on the side that it faces if that is open,
/// and otherwise on the best open one. Along a side, it is the best tile nearest the middle.
std::optional<Door> doorOf(const Town& town, Cell anchor);
std::optional<Facing> doorSide(const Town& town, Cell anchor);
/// Returns nothing if people have no reason to go to the object with this anchor, or no door to use.
std::optional<Place> placeOf(const Town& town, Cell anchor);
/// Returns the buildings and sights, the ends of piers, and the pavement at the town's edge.
std::vector<Place> placesIn(const Town& town);

/// Returns the way from a tile on the town's edge to a cell outside. If possible, it leads straight on from
/// the tile's own kind of ground.
Cell wayOut(const Town& town, Cell edge);

std::vector<Problem> problems(const Town& town);

} // namespace gridcade::lemonade
