#pragma once

#include "core/lemonade/town/sites.h"

namespace gridcade::lemonade {

/// Where an event is set up. Its stage and stalls are only drawn, and keep off the paths where they can.
struct Showground {
    std::optional<Cell> stage;
    std::vector<Cell> stalls;
    /// Visitors stand on these tiles to watch. There is always at least one.
    std::vector<Cell> audience;
};

Showground showgroundNear(const Site& site, const Town& town, const Terrain& terrain);

} // namespace gridcade::lemonade
