#pragma once

#include "core/life/analysis/shape.h"

namespace gridcade::life {

/// The parts of a cycle that would each do the same alone: two blocks for a bi-block, but a pulsar whole.
std::vector<Cycle> independentParts(const Cycle& whole, const ShapeRunner& runner,
                                    const std::atomic<bool>& cancel);

} // namespace gridcade::life
