#pragma once

#include "core/life/engines/engine.h"

namespace gridcade::life {

/// Makes the engine for a bounded grid. It runs tiles, and skips whole cycles once the pattern repeats.
std::unique_ptr<Engine> makeCycleSkipper(const Snapshot& start, const EngineOptions& options);

} // namespace gridcade::life
