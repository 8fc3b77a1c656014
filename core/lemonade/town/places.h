#pragma once

#include "core/grid/problem.h"
#include "core/lemonade/town/routes.h"

// Where in a town people come from and go to.
namespace gridcade::lemonade {

struct Place {
    Purpose purpose = Purpose::Home;
    Cell door;   ///< An open tile.
    Cell inside; ///< The building beside it, or the cell past the town's edge.
};

/// The side of an object that people use: the one that it faces if that is open, else the best open one.
std::optional<Facing> doorSide(const Town& town, Cell object);

std::vector<Place> placesIn(const Town& town);

/// The way from a tile on the town's edge to a cell outside, straight on from its own kind of ground if
/// possible.
Cell wayOut(const Town& town, Cell edge);

std::vector<Problem> problems(const Town& town);

} // namespace gridcade::lemonade
