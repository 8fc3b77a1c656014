#pragma once

#include "core/grid/cell.h"
#include "core/level/tiled/allowance.h"

#include <QList>
#include <QPointF>
#include <vector>

// These turn points of the lattice into cells, and pay for their work from the allowance.
namespace gridcade::tiled {

Cell cellAt(QPointF point);

/// Returns the cells within `clip` whose middles lie inside the polygon, in reading order.
Result<std::vector<Cell>> cellsInside(const QList<QPointF>& corners, const Rect& clip, Allowance& allowance);

/// Returns the cells along a line, in reading order. They join at their edges, as a road's must.
Result<std::vector<Cell>> cellsAlong(const QList<QPointF>& points, Allowance& allowance);

/// Returns those of the cells, which must be in reading order, that touch one outside them.
std::vector<Cell> rimOf(const std::vector<Cell>& cells);

} // namespace gridcade::tiled
