#pragma once

#include "core/lemonade/town/town.h"

#include <span>

// Lays whole streets as the shipped towns have them: a road one tile wide, with pavement on both sides.
namespace gridcade::lemonade {

/// Returns the straight stretches that a freehand trail stands for, as cells that are joined by edges. A
/// wobble is ignored, a slant becomes steps, and going back along the last stretch shortens it. The trail
/// must not be empty.
std::vector<Cell> straightened(std::span<const Cell> trail);

struct StreetWorks {
    /// These are the tiles that change, with what they become.
    std::map<Cell, Ground> ground;
    /// These are the anchors of the objects that are in the way. The stand and the pitches never are.
    std::vector<Cell> cleared;
};

/// Returns what it takes to lay a street along these cells, which are joined by edges and may leave the map.
/// An end that nearly meets a road or the map's edge is made to meet it. Other roads are joined and never
/// paved over, water is bridged and rails are crossed. Junctions and long stretches get crossings.
StreetWorks streetAlong(const Town& town, std::vector<Cell> line);

} // namespace gridcade::lemonade
