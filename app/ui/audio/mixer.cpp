#include "app/ui/audio/mixer.h"

#include <algorithm>
#include <cmath>

namespace gridcade::app {
namespace {

/// Loudness is heard roughly as the square root of amplitude.
float amplitudeOfVolume(int percent)
{
    return static_cast<float>(percent * percent) / 10'000;
}

/// Rounds off the peaks when many sounds meet, and leaves all else as it is.
float softlyLimited(float sample)
{
    constexpr float knee = 0.7F;
    constexpr float room = 0.28F;
    const float excess = std::abs(sample) - knee;
    return excess <= 0 ? sample : std::copysign(knee + room * std::tanh(excess / room), sample);
}

} // namespace

void Mixer::setMix(const Mix& mix)
{
    m_mix = mix;
    for (Voice& voice : m_loops)
        voice.wanted.level = 0;
    for (const Loop& loop : mix.loops) {
        const auto known =
            std::ranges::find(m_loops, loop.sound, [](const Voice& voice) { return voice.wanted.sound; });
        if (known != m_loops.end())
            known->wanted = loop;
        else if (mix.isAudible(loop))
            m_loops.push_back({loop, std::make_unique<OggStream>(loop.sound.name)});
    }
}

void Mixer::play(Sound effect)
{
    // Many sales in one tick, or a stroke across many cells, would otherwise add up to one loud sound.
    constexpr int leastBlocksApart = 5;
    constexpr std::size_t mostEffects = 12;
    const bool hasJustBegun = std::ranges::any_of(m_effects, [effect](const Voice& voice) {
        return voice.wanted.sound == effect && voice.blocksPlayed < leastBlocksApart;
    });
    if (hasJustBegun || m_effects.size() == mostEffects)
        return;
    m_effects.push_back({.wanted = {effect, Channel::Effects},
                         .stream = std::make_unique<OggStream>(effect.name),
                         .level = 1,
                         .gain = amplitudeOfVolume(m_mix.volumes.effects)});
}

void Mixer::fallSilent()
{
    m_effects.clear();
    for (Voice& voice : m_loops) {
        voice.level = 0;
        voice.gain = 0;
    }
}

bool Mixer::isSounding() const
{
    return !m_effects.empty() || std::ranges::any_of(m_loops, [this](const Voice& voice) {
        return voice.gain > 0 || m_mix.isAudible(voice.wanted);
    });
}

Mixer::Block Mixer::nextBlock()
{
    constexpr float fadeStep = 1 / (1.2F * blocksPerSecond);
    Block sum;
    for (Voice& voice : m_effects) {
        Block source;
        voice.hasEnded = voice.stream->read(source) < source.size();
        ++voice.blocksPlayed;
        add(voice, source, sum);
    }
    std::erase_if(m_effects, [](const Voice& voice) { return voice.hasEnded; });
    for (Voice& voice : m_loops) {
        if (voice.gain == 0 && !m_mix.isAudible(voice.wanted)) {
            voice.level = 0;
            continue;
        }
        Block source;
        voice.stream->readLooping(source);
        voice.level = std::clamp(voice.wanted.level, voice.level - fadeStep, voice.level + fadeStep);
        add(voice, source, sum);
    }
    for (StereoFrame& frame : sum)
        frame = {softlyLimited(frame.left), softlyLimited(frame.right)};
    return sum;
}

void Mixer::add(Voice& voice, const Block& source, Block& sum) const
{
    // The gain glides across the block, since a jump would click.
    const float from = voice.gain;
    voice.gain = voice.level * amplitudeOfVolume(m_mix.volumes.of(voice.wanted.channel));
    for (std::size_t index = 0; index < sum.size(); ++index) {
        const float gain = from + (voice.gain - from) * static_cast<float>(index + 1) / blockFrames;
        sum[index].left += source[index].left * gain;
        sum[index].right += source[index].right * gain;
    }
}

} // namespace gridcade::app
