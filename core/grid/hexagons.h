#pragma once

#include "core/grid/region.h"

#include <array>

// Hexagons are stored as squares, and each row is seen half a cell to the left of the one above.
namespace gridcade {

/// The ways to a hexagon's neighbours, clockwise from the one that is seen above it and to the right.
constexpr std::array<Cell, 6> sixWays{{{0, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 0}, {-1, -1}}};

/// No area of hexagons with a longer side is turned or flipped, since that cannot be done a block at a time.
constexpr std::uint64_t longestMappedHexagons = 2048;

/// Flips a hexagon as it is seen. A turn to the right or the left is a sixth of a circle.
Cell mappedHexagon(Cell cell, Symmetry symmetry);
Region mappedHexagons(const Region& region, Symmetry symmetry);

} // namespace gridcade
