#include "app/lemonade/drawing/tide.h"

#include <set>

namespace gridcade::app {

using namespace lemonade;

namespace {

bool hasWaterWithin(const Land& land, Cell cell, int reach)
{
    bool isFound = false;
    forEachCell(Rect::around(cell, reach),
                [&](Cell near) { isFound = isFound || land.at(near) == Ground::Water; });
    return isFound;
}

std::set<Cell> floodedTilesOf(const Atlas& atlas, const Land& land)
{
    constexpr int stepsIntoTheCountry = 24;
    std::set<Cell> flooded(atlas.shore().begin(), atlas.shore().end());
    std::vector<Cell> latest = atlas.shore();
    for (int step = 0; step < stepsIntoTheCountry; ++step) {
        for (const Cell cell : std::exchange(latest, {})) {
            for (const Cell way : eightWays) {
                const Cell next = cell + way;
                if (!land.isInTown(next) && land.at(next) == Ground::Sand && !flooded.contains(next) &&
                    hasWaterWithin(land, next, 2)) {
                    flooded.insert(next);
                    latest.push_back(next);
                }
            }
        }
    }
    return flooded;
}

} // namespace

double tideLevelOf(const Day& day, double fraction)
{
    constexpr double turningTicks = 4 * ticksPerSecond;
    const std::optional<HighTide>& tide = day.agenda().tide;
    if (!tide)
        return 0;
    const double ticks = day.ticks() + fraction;
    return std::clamp(1 + std::min(ticks - tide->from, tide->to - ticks) / turningTicks, 0.0, 1.0);
}

std::vector<TideCorner> tideCornersOf(const Atlas& atlas, const Land& land)
{
    constexpr std::array<Cell, 4> tilesRound{{{-1, -1}, {0, -1}, {-1, 0}, {0, 0}}};
    const std::set<Cell> flooded = floodedTilesOf(atlas, land);
    std::set<Cell> cells;
    for (const Cell tile : flooded) {
        for (const Cell way : tilesRound)
            cells.insert(tile - way);
    }
    std::vector<TideCorner> corners;
    for (const Cell cell : cells) {
        TideCorner corner{cell};
        for (int bit = 1; const Cell way : tilesRound) {
            const Cell tile = cell + way;
            const bool isSea = land.is(tile, [](Ground ground) { return specOf(ground).hasWater; });
            const bool isFlooded = flooded.contains(tile);
            corner.atHalfTide |= isSea || (isFlooded && hasWaterWithin(land, tile, 1)) ? bit : 0;
            corner.atHighTide |= isSea || isFlooded ? bit : 0;
            bit *= 2;
        }
        corners.push_back(corner);
    }
    return corners;
}

} // namespace gridcade::app
