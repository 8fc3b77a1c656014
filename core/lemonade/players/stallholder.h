#pragma once

#include "core/lemonade/players/outlook.h"

namespace gridcade::lemonade {

constexpr int ticksBetweenActions = 5 * ticksPerSecond;

/// Plays a running day from what is on screen: the clock, the weather, the stock, the line, and what kinds
/// of people are near. It does not know who is thirsty or what anyone will pay.
class Stallholder {
public:
    Stallholder(const Game& game, int lastDay) : m_tradeToCome(tradeToCome(game, lastDay)) {}

    /// Call before every tick. Returns whether it did something, which it does at most once in five seconds.
    bool consider(Day& day);

private:
    std::array<double, kindCount> m_tradeToCome;
    int m_nextAction = 0;
};

} // namespace gridcade::lemonade
