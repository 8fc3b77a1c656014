#pragma once

#include "app/ui/audio/sound.h"

#include <cstdint>
#include <vector>

namespace gridcade::app {

enum class Channel : std::uint8_t { Effects, Music, Town };

/// Each runs from 0, which is silence, to 100.
struct Volumes {
    int effects = 0;
    int music = 0;
    int town = 0;

    int of(Channel channel) const
    {
        if (channel == Channel::Effects)
            return effects;
        return channel == Channel::Music ? music : town;
    }
};

/// A recording that goes round and round.
struct Loop {
    Sound sound;
    Channel channel;
    /// This scales the amplitude, from 0 to 1.
    float level = 1;
};

/// All that should be heard, apart from effects.
struct Mix {
    Volumes volumes;
    std::vector<Loop> loops;

    bool isAudible(const Loop& loop) const { return loop.level > 0 && volumes.of(loop.channel) > 0; }
};

} // namespace gridcade::app
