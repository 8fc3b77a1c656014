#pragma once

#include "core/grid/problem.h"
#include "core/lemonade/town/routes.h"

// Where in a town people come from and go to.
namespace gridcade::lemonade {

struct Place {
    Purpose purpose = Purpose::Home;
    Cell door;   ///< The open tile where people arrive.
    Cell inside; ///< The building beside it, or the cell past the town's edge.
};

/// Returns the side of an object that people use. That is the side it faces if that is open, and otherwise
/// the best open one.
std::optional<Facing> doorSide(const Town& town, Cell object);

std::vector<Place> placesIn(const Town& town);

/// Returns the way from a tile on the town's edge to a cell outside. If possible, it leads straight on from
/// the tile's own kind of ground.
Cell wayOut(const Town& town, Cell edge);

std::vector<Problem> problems(const Town& town);

} // namespace gridcade::lemonade
