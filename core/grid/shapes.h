#pragma once

#include "core/grid/cell.h"

#include <functional>
#include <optional>
#include <vector>

namespace gridcade {

/// The cells from `from` to `to`, both included, each touching the one before.
std::vector<Cell> lineBetween(Cell from, Cell to);

/// The cells joined to `start` by edges for which `belongs` holds; nothing if there are more than `most`.
std::optional<std::vector<Cell>> floodFrom(Cell start, const std::function<bool(Cell)>& belongs,
                                           std::size_t most);

} // namespace gridcade
