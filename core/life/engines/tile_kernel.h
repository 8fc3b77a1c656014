#pragma once

#include "core/life/engines/tile.h"
#include "core/life/rules/rule.h"

namespace gridcade::life {

struct TileStep {
    Transition transition;
    Rect grid;
    std::size_t phase = 0;
};

/// Computes each tile's other phase from `step.phase`, with the widest vectors that this processor has,
/// and reports how the result differs from what it overwrote: the tile two generations before.
void stepTiles(std::span<Tile* const> tiles, const TileStep& step, Changes* changes);

} // namespace gridcade::life
