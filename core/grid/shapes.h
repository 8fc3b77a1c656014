#pragma once

#include "core/grid/region.h"

#include <functional>
#include <optional>

namespace gridcade {

/// Says whether the cells of a line may touch at corners, or must share edges. A road needs edges, since no
/// car drives across a corner.
enum class Joints : std::uint8_t { Corners, Edges };

/// Returns the cells from `from` to `to`, both included, each touching the one before.
std::vector<Cell> lineBetween(Cell from, Cell to, Joints joints = Joints::Corners);

/// Returns a line that runs along one axis and then the other, the longer stretch first.
std::vector<Cell> streetBetween(Cell from, Cell to);

/// Returns what a square brush of this side covers when it visits each cell.
Region sweptBy(std::span<const Cell> cells, int side);

/// Returns the filled ellipse that touches all four sides of the box.
Region ellipseIn(const Rect& box);

Region outlineOf(const Region& shape, int thickness, Joints joints);

/// Returns the cells for which `belongs` holds and that are joined to `start` by edges, or nothing if there
/// are more than `most`.
std::optional<Region> floodFrom(Cell start, const std::function<bool(Cell)>& belongs, std::int64_t most);

} // namespace gridcade
