#pragma once

#include "core/lemonade/day/street.h"

namespace gridcade::lemonade {

/// A flock takes this long to hop from where it lands to the counter.
constexpr int ticksToRaid = 10 * ticksPerSecond;
/// After a raid the gulls squabble over the stand for this long, and keep this many people away.
constexpr int squabbleTicks = 14 * ticksPerSecond;
constexpr int squabbleRepelsPercent = 75;

/// The gulls of a seaside town. A flock that reaches the counter upsets the pitcher, and only a call that is
/// aimed at it drives it off.
class Gulls {
public:
    /// Returns where the flock is, if one is on the ground.
    std::optional<Point> flock(const Street& street) const;
    bool areSquabbling(int tick) const { return tick < m_squabbleEnds; }

    void tick(Street& street);
    void hearCall(Cell aim, Street& street);

    void archive(JsonArchive& archive);

private:
    /// This many of the day's flocks have gone.
    std::size_t m_gone = 0;
    int m_squabbleEnds = 0;
};

} // namespace gridcade::lemonade
