#pragma once

#include "core/life/snapshot.h"

#include <atomic>

// Small objects as lists of cells, which are quicker to step, compare and take apart than a tree.
namespace gridcade::life {

/// Live cells in reading order.
using Shape = std::vector<CellChange>;

/// Takes time by the population.
Shape shapeOf(const Cells& cells);
void sortShape(Shape& shape);
/// The shape must not be empty.
Rect boundsOf(const Shape& shape);
Shape movedBy(Shape shape, Cell offset);
/// How far `to` is from `from`, if nothing else differs.
std::optional<Cell> shiftBetween(const Shape& from, const Shape& to);

/// The life of an object that returns to its first shape.
struct Cycle {
    std::vector<Shape> phases;
    Cell shift;
    /// Of the first phase's generation, which matters under B0.
    int parity = 0;

    int period() const { return static_cast<int>(phases.size()); }
    /// Any number of generations after the first phase, or before it.
    Shape after(std::int64_t generations) const;
};

/// Without History's trails and marks, which never repeat. A pattern with walls stays as it is.
Snapshot withoutHistory(const Snapshot& snapshot);
/// Whether the rule is another at odd generations, so that every period is even.
bool alternates(const Rule& rule);

/// Runs shapes of a two-state or Generations rule alone on an endless plane.
class ShapeRunner {
public:
    /// Shapes must lie this near to the origin.
    static constexpr std::int64_t reach = 1 << 20;

    explicit ShapeRunner(const Rule& rule);

    int parityOf(std::int64_t generation) const { return m_alternates ? generation & 1 : 0; }
    Shape step(const Shape& shape, std::int64_t generation) const;
    /// Nothing if the shape has not returned in time, or has grown to many times its size.
    std::optional<Cycle> cycleOf(Shape shape, std::int64_t generation, int mostPeriod,
                                 const std::atomic<bool>& cancel) const;

    /// The least of the codes of every phase, in every orientation in which the rule is the same.
    std::string apgcodeOf(const Cycle& cycle) const;

private:
    std::array<Transition, 2> m_transitions;
    bool m_alternates;
    int m_states;
    std::vector<int> m_orientations;
};

/// The apgcode of an object that is too large for its shape to be written.
std::string oversizedApgcode(Population population, std::int64_t period, Cell shift);

} // namespace gridcade::life
