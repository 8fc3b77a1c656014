#pragma once

#include "core/lemonade/players/seat.h"

namespace gridcade::lemonade {

/// The active player looks up once a second, as a person might, and acts at most once in this long.
constexpr int ticksBetweenActions = 2 * ticksPerSecond;

/// What a player does during the day.
enum class Attention : std::uint8_t {
    /// Aims calls at groups, and does nothing else.
    CallsOnly,
    /// Also answers moments, mixes ahead, minds the ice, the line and the cast, and follows the real weather.
    Full,
};

/// Returns what the active player would do now, if anything.
std::optional<Action> activeMove(const View& view, int lastDay, Attention attention = Attention::Full);
/// Plays a day that has been opened to its end.
void playDayActively(Seat& seat, int lastDay, Attention attention = Attention::Full);

} // namespace gridcade::lemonade
