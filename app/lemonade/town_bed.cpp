#include "app/lemonade/town_bed.h"

#include <algorithm>
#include <cmath>

namespace gridcade::app {
namespace {

/// Goes evenly from 0 at `from` to 1 at `to`, which may be the smaller of the two.
float rampOf(double value, double from, double to)
{
    return static_cast<float>(std::clamp((value - from) / (to - from), 0.0, 1.0));
}

} // namespace

std::vector<Loop> TownBed::loops() const
{
    return {{Sound("town/murmur"), Channel::Town, murmur},     {Sound("town/birds"), Channel::Town, birds},
            {Sound("town/crickets"), Channel::Town, crickets}, {Sound("town/rain"), Channel::Town, rain},
            {Sound("town/wind"), Channel::Town, wind},         {Sound("town/sea"), Channel::Town, sea}};
}

TownBed bedFor(const TownAir& air)
{
    const bool isWet = air.isRaining || air.isStormy;
    TownBed bed;
    // Voices add up as the square root of their number, and people talk less in the rain.
    bed.murmur = std::sqrt(rampOf(air.crowd, 2, 120)) * (isWet ? 0.6F : 1);
    const float breeze = 0.2F + 0.4F * rampOf(air.temperature, 22, 10) + (isWet ? 0.2F : 0);
    bed.wind = air.isStormy ? 1 : breeze;
    // A pond or a brook is too small to be heard.
    bed.sea = rampOf(air.water, 0.1, 0.18) * (air.isTideIn ? 1 : 0.7F);
    if (isWet) {
        bed.rain = air.isStormy ? 1 : 0.7F;
        return bed;
    }
    // Birds sing most in the morning, and roost as the crickets begin. Crickets keep still in the cold.
    bed.birds = (0.4F + 0.6F * rampOf(air.hour, 12, 8)) * rampOf(air.hour, 19.5, 17.5);
    bed.crickets = rampOf(air.hour, 18, 20) * rampOf(air.temperature, 8, 20);
    return bed;
}

} // namespace gridcade::app
