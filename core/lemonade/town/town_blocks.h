#pragma once

#include "core/lemonade/town/town.h"

// What the town generator puts between the streets.
namespace gridcade::lemonade {

enum class BlockUse : std::uint8_t { Homes, Shops, Offices, School, Park, Pond, Fair, Wood };

struct Block {
    /// The land inside the pavements, on the lattice. It may reach off the map.
    Rect land;
    BlockUse use = BlockUse::Homes;
};

template <typename Visit>
void forEachCell(const Rect& area, const Visit& visit)
{
    for (std::int64_t y = area.top; y <= area.bottom; ++y) {
        for (std::int64_t x = area.left; x <= area.right; ++x)
            visit(Cell{x, y});
    }
}

/// These two do nothing off the map, and `build` does nothing where an object already stands.
void lay(Town& town, Cell cell, Ground ground);
void build(Town& town, Cell cell, ObjectType type, std::optional<Facing> facing = {});

/// Returns a side of the cell that has free pavement, by preference one that the viewer sees.
std::optional<Facing> pavementSide(const Town& town, Cell cell);

void furnish(Town& town, const Block& block, Random& random);

} // namespace gridcade::lemonade
