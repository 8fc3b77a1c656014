#pragma once

#include "core/life/analysis/shape_runner.h"

namespace gridcade::life {

/// Splits a cycle into the parts that would each do the same alone. A bi-block gives two blocks, but a pulsar
/// stays whole.
std::vector<Cycle> independentParts(const Cycle& whole, const ShapeRunner& runner,
                                    const std::atomic<bool>& cancel);

} // namespace gridcade::life
