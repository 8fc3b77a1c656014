#pragma once

#include "core/life/analysis/identify.h"

namespace gridcade::life {

/// Finds the kind, period and shift of a gun, puffer or rake, and returns nothing for any other pattern.
/// `populations` has one for each generation from `start` to `now`.
std::optional<Identity> steadyGrowthOf(const Snapshot& start, const Snapshot& now,
                                       std::span<const std::int64_t> populations,
                                       const std::atomic<bool>& cancel);

} // namespace gridcade::life
