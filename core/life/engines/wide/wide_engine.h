#pragma once

#include "core/life/engines/engine.h"

namespace gridcade::life {

/// Runs Larger than Life, on an endless plane, a bounded one or a plain torus.
std::unique_ptr<Engine> makeWideEngine(const Snapshot& start, const EngineOptions& options);

} // namespace gridcade::life
