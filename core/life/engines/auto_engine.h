#pragma once

#include "core/life/engines/engine.h"

namespace gridcade::life {

/// Makes an engine that switches between tiles and HashLife, on an endless plane.
std::unique_ptr<Engine> makeAutoEngine(const Snapshot& start, const EngineOptions& options);

} // namespace gridcade::life
