#pragma once

#include "core/life/analysis/orientations.h"
#include "core/life/analysis/shape.h"

#include <atomic>

namespace gridcade::life {

/// Runs shapes alone on an endless plane.
class ShapeRunner {
public:
    /// Shapes must lie this near to the origin.
    static constexpr std::int64_t reach = 1 << 20;

    explicit ShapeRunner(const Rule& rule);

    int parityOf(std::int64_t generation) const { return m_alternates ? generation & 1 : 0; }
    Shape step(const Shape& shape, std::int64_t generation) const;
    /// Returns nothing if the shape has not returned in time, or has grown to many times its size.
    std::optional<Cycle> cycleOf(Shape shape, std::int64_t generation, int mostPeriod,
                                 const std::atomic<bool>& cancel) const;

    /// Returns the least of the codes of every phase, in every orientation in which the rule is the same.
    std::string apgcodeOf(const Cycle& cycle) const;

private:
    Shape stepByTransition(const Shape& shape, std::int64_t generation) const;

    Rule m_rule;
    std::array<Transition, 2> m_transitions;
    bool m_alternates;
    std::vector<Orientation> m_orientations;
};

/// Returns the apgcode of an object that is too large for its shape to be written.
std::string oversizedApgcode(Population population, std::int64_t period, Cell shift);

} // namespace gridcade::life
