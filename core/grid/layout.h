#pragma once

#include "core/grid/cell.h"

namespace gridcade {

/// A column and row of a town as it is stored. Geometry never uses these: it works on the lattice,
/// where +x leads south-east on screen and +y south-west.
struct Tile {
    int column = 0;
    int row = 0;

    /// Returns the tile's position in a Grid that stores the town. Such a position is called a slot.
    constexpr Cell slot() const { return {column, row}; }
    constexpr bool operator==(const Tile&) const = default;
};

/// How stored rows lie on the lattice. A zig-zag is named for the rows that sit half a tile to the right.
enum class Layout : std::uint8_t { ZigzagOdd, ZigzagEven, Diamond };

Cell toLattice(Layout layout, Tile tile);
/// A cell too far away for a Tile's numbers gives a tile that is still off every map.
Tile toTile(Layout layout, Cell cell);

} // namespace gridcade
