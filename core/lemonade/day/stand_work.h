#pragma once

#include "core/base/json_archive.h"
#include "core/lemonade/business/upgrades.h"

namespace gridcade::lemonade {

constexpr int callingTicks = 3 * ticksPerSecond / 2;
constexpr int samplingTicks = 3 * ticksPerSecond;
constexpr int sendingBackTicks = ticksPerSecond;
constexpr int scoutingTicks = 5 * ticksPerSecond;
constexpr int settingUpTicks = 10 * ticksPerSecond;

constexpr int fullVoice = 10'000;
constexpr int voicePerCall = 3500;
/// A call that is begun with less voice than this is hoarse, and tempts half as many.
constexpr int clearVoice = 6000;
constexpr int voicePerTick = 8;

/// What takes the seller away from serving and mixing.
enum class Errand : std::uint8_t { None, Calling, Sampling, Away, SettingUp };

/// The seller's attention and voice. One person does one thing at a time, and this class knows what that is
/// and how far along.
class StandWork {
public:
    Errand errand() const { return m_errandTicksLeft > 0 ? m_errand : Errand::None; }
    int errandTicksLeft() const { return m_errandTicksLeft; }
    /// Returns why the seller cannot begin something else just now.
    Result<void> checkFree() const;
    /// An errand that is begun during another follows it.
    void beginErrand(Errand errand, int ticks);

    int voice() const { return m_voice; }
    void changeVoice(int change) { m_voice = std::clamp(m_voice + change, 0, fullVoice); }

    /// Returns the drink of which a pitcher is being mixed, if any.
    std::optional<Product> mixing() const { return m_mixing; }
    int ticksSpentMixing() const { return m_ticksSpentMixing; }
    void beginMixing(Product product) { m_mixing = product; }
    void stopMixing();
    /// Each of these does one tick of a job that takes `ticks`, and returns whether that finished it.
    bool mix(int ticks);
    bool serve(int ticks);
    void stopServing() { m_ticksSpentServing = 0; }

    /// Lets a tick of the errand pass, and the voice come back a little.
    void passTick(const Service& service);

    void archive(JsonArchive& archive);
    /// Version 1 keeps the rival's work among the player's. `rival` is null if he is not in town.
    void archiveVersion1(JsonArchive& archive, StandWork* rival);

private:
    Errand m_errand = Errand::None;
    int m_errandTicksLeft = 0;
    int m_voice = fullVoice;
    std::optional<Product> m_mixing;
    int m_ticksSpentMixing = 0;
    int m_ticksSpentServing = 0;
};

} // namespace gridcade::lemonade
