#pragma once

#include "app/ui/audio/mix.h"
#include "app/ui/audio/ogg_stream.h"

#include <array>

namespace gridcade::app {

/// Adds effects and loops up into one stream. It knows no device and no clock: time passes only as blocks
/// are taken.
class Mixer {
public:
    static constexpr int blockFrames = 441;
    static constexpr int blocksPerSecond = sampleRate / blockFrames;
    using Block = std::array<StereoFrame, blockFrames>;

    /// Volumes change at once. Loops fade to their levels, and those that are left out fade away. A loop that
    /// comes back goes on from where it fell silent.
    void setMix(const Mix& mix);
    void play(Sound effect);
    /// Drops the effects, and makes the loops fade in afresh.
    void fallSilent();
    /// Returns whether the next block would hold anything.
    bool isSounding() const;
    Block nextBlock();

private:
    struct Voice {
        Loop wanted;
        std::unique_ptr<OggStream> stream;
        /// This is how far the fade has got.
        float level = 0;
        /// This is the level times the volume, as the last block left it.
        float gain = 0;
        int blocksPlayed = 0;
        bool hasEnded = false;
    };
    void add(Voice& voice, const Block& source, Block& sum) const;

    Mix m_mix;
    std::vector<Voice> m_effects;
    std::vector<Voice> m_loops;
};

} // namespace gridcade::app
