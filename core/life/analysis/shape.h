#pragma once

#include "core/life/snapshot.h"

// Small objects are kept as lists of cells, which are quicker to step, compare and take apart than a tree.
namespace gridcade::life {

/// A shape lists live cells in reading order.
using Shape = std::vector<CellChange>;

/// Lists the live cells, which takes time in proportion to the population.
Shape shapeOf(const Cells& cells);
void sortShape(Shape& shape);
/// The shape must not be empty.
Rect boundsOf(const Shape& shape);
Shape movedBy(Shape shape, Cell offset);
/// Returns how far `to` is from `from`, if nothing else differs.
std::optional<Cell> shiftBetween(const Shape& from, const Shape& to);

/// The phases of an object that returns to its first shape.
struct Cycle {
    std::vector<Shape> phases;
    Cell shift;
    /// The parity of the first phase's generation, which matters under B0.
    int parity = 0;

    int period() const { return static_cast<int>(phases.size()); }
    /// Returns the shape any number of generations after the first phase, or before it.
    Shape after(std::int64_t generations) const;
};

/// Removes History's trails and marks, which never repeat. A pattern with walls stays as it is.
Snapshot withoutHistory(const Snapshot& snapshot);
/// Returns whether the rule acts differently at odd generations, so that every period is even.
bool alternates(const Rule& rule);

} // namespace gridcade::life
