#pragma once

#include "app/ui/audio/mix.h"

namespace gridcade::app {

/// All that the sound of a town depends on.
struct TownAir {
    /// This many people are out.
    int crowd = 0;
    /// This is by the town's clock, with its fraction.
    double hour = 12;
    int temperature = 25;
    bool isRaining = false;
    bool isStormy = false;
    /// This is the part of the map that is water, from 0 to 1.
    double water = 0;
    bool isTideIn = false;
};

/// The level of each layer of a town's sound, from 0 to 1.
struct TownBed {
    float murmur = 0;
    float birds = 0;
    float crickets = 0;
    float rain = 0;
    float wind = 0;
    float sea = 0;

    std::vector<Loop> loops() const;
};

TownBed bedFor(const TownAir& air);

} // namespace gridcade::app
