#include "core/lemonade/town/showground.h"

namespace gridcade::lemonade {
namespace {

/// Returns the tiles round a site on which something can stand without hiding the stand or the rival's cart.
std::vector<Cell> spareTilesNear(const Site& site, const Town& town, const Terrain& terrain)
{
    constexpr int reach = 5;
    const std::optional<Site> rival = rivalSiteNear(site, town, terrain);
    std::vector<Cell> tiles;
    for (int y = -reach; y <= reach; ++y) {
        for (int x = -reach; x <= reach; ++x) {
            const Cell cell = site.door() + Cell{x, y};
            if (terrain.region(cell) != terrain.region(site.door()) || stepsBetween(cell, site.door()) < 2)
                continue;
            const bool isByRival = rival && (stepsBetween(cell, rival->at) < 2 || cell == rival->door());
            if (!isByRival && isSafeToStandOn(town.groundAt(cell)) && !town.objectAt(cell) &&
                town.groundAt(cell) != Ground::Quicksand)
                tiles.push_back(cell);
        }
    }
    return tiles;
}

} // namespace

Showground showgroundNear(const Site& site, const Town& town, const Terrain& terrain)
{
    std::vector<Cell> spare = spareTilesNear(site, town, terrain);
    const auto takeBest = [&](const auto& awkwardness) {
        const Cell best = std::ranges::min(spare, {}, awkwardness);
        std::erase(spare, best);
        return best;
    };
    const auto inTheWay = [&](Cell cell) {
        const Cell offset = cell - site.door();
        const bool isInLine = offset.x == 0 || offset.y == 0;
        const bool hidesStand = offset.x + offset.y > 0 && std::abs(offset.x - offset.y) < 2;
        return (isPaved(town.groundAt(cell)) ? 14 : 0) + (isInLine ? 10 : 0) + (hidesStand ? 8 : 0);
    };
    constexpr std::size_t audienceTiles = 5;
    constexpr std::size_t stalls = 3;
    if (spare.size() < 1 + audienceTiles)
        return {.audience = {site.door()}};

    // The stage faces the viewer, so it wants room in front of it.
    const Cell stage = takeBest([&](Cell cell) {
        const int blocked = (isAmong(cell + Cell{1, 0}, spare) ? 0 : 6) +
                            (isAmong(cell + Cell{0, 1}, spare) ? 0 : 6) +
                            (isAmong(cell + Cell{1, 1}, spare) ? 0 : 6);
        return inTheWay(cell) + blocked + std::abs(squaredLength(cell - site.door()) - 16) / 2;
    });
    Showground ground{.stage = stage};
    while (ground.audience.size() < audienceTiles)
        ground.audience.push_back(takeBest([&](Cell cell) {
            return squaredLength(cell - stage - Cell{1, 1});
        }));
    while (ground.stalls.size() < stalls && !spare.empty())
        ground.stalls.push_back(
            takeBest([&](Cell cell) { return inTheWay(cell) + squaredLength(cell - stage); }));
    return ground;
}

} // namespace gridcade::lemonade
