#pragma once

#include "core/lemonade/players/outlook.h"

namespace gridcade::lemonade {

constexpr int ticksBetweenActions = 5 * ticksPerSecond;

/// Plays a running day from what is on screen: the clock, the weather, the stock, the line, and what kinds
/// of people are near. It does not know who is thirsty or what anyone will pay.
class Stallholder {
public:
    /// Call before every tick. Returns whether it did something, which it does at most once in five seconds.
    bool consider(Day& day);

private:
    int m_nextAction = 0;
};

} // namespace gridcade::lemonade
