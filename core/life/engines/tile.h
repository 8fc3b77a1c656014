#pragma once

#include "core/life/cells.h"

namespace gridcade::life {

/// Indexes into eightWays.
enum Way : std::uint8_t { North, NorthEast, East, SouthEast, South, SouthWest, West, NorthWest };

/// A block of cells at two generations, the even one and the odd one.
struct alignas(64) Tile {
    std::array<Block, 2> phases{};
    /// A missing neighbour is the map's shared empty tile.
    std::array<Tile*, 8> neighbours{};
    Cell at;
    /// The step for which it was last put on the list of tiles to compute.
    std::uint64_t queuedFor = 0;
    bool crossesGridEdge = false;
    bool inUse = false;
};

/// Bit n says that a change touches neighbour n; this bit, that anything changed at all.
using Changes = std::uint32_t;
constexpr Changes changedItself = 1 << 8;

/// From the changed bits of the top row, the bottom row, and all rows together.
constexpr Changes changesFrom(std::uint32_t top, std::uint32_t bottom, bool left, bool right, bool any)
{
    const auto bit = [](bool set, int place) { return static_cast<Changes>(set) << place; };
    return bit(top != 0, North) | (top >> 31) << NorthEast | bit(right, East) | (bottom >> 31) << SouthEast |
           bit(bottom != 0, South) | (bottom & 1) << SouthWest | bit(left, West) | (top & 1) << NorthWest |
           bit(any, 8);
}

} // namespace gridcade::life
