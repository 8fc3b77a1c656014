#include "core/lemonade/town/sites.h"

#include <set>

namespace gridcade::lemonade {
namespace {

/// Returns whether this tile is nobody's door, and blocking it leaves all its open neighbours joined the
/// short way round it.
bool canBeBlocked(const Town& town, const Terrain& terrain, Cell cell)
{
    const auto isOpen = [&](std::size_t way) { return terrain.factor(cell + eightWays[way % 8]) != 0; };
    int stretches = 0;
    for (std::size_t way = 0; way < eightWays.size(); ++way) {
        stretches += isOpen(way) && !isOpen(way + 1) ? 1 : 0;
        const Cell next = cell + eightWays[way];
        const auto* neighbour = town.objects.covering(next);
        const bool hasDoor = neighbour && (town.roleOf(neighbour->second) || isSite(neighbour->second.type));
        if (!hasDoor)
            continue;
        const auto door = doorOf(town, neighbour->first);
        if (door && door->tile == cell)
            return false;
    }
    return stretches <= 1 && !town.isOnEdge(cell);
}

} // namespace

std::vector<Site> sitesOf(const Town& town, const Terrain& terrain, const std::vector<Place>& places)
{
    std::set<int> lively;
    for (const Place& place : places)
        lively.insert(terrain.region(place.door));
    const Cell stand = town.find(ObjectType::Stand).front();
    std::vector<Cell> cells = town.find(ObjectType::Pitch);
    std::ranges::stable_sort(cells, {}, [&](Cell cell) { return squaredLength(cell - stand); });
    cells.insert(cells.begin(), stand);

    std::vector<Site> sites;
    for (const Cell cell : cells) {
        const TownObject& object = town.objects.at(cell);
        const auto side = doorSide(town, cell);
        if (side && lively.contains(terrain.region(cell + wayOf(*side))) && sites.size() < mostSites)
            sites.push_back({cell, *side, cell == stand ? 0 : object.rent.value_or(usualRent), object.name});
    }
    return sites;
}

std::optional<Site> rivalSiteNear(const Site& site, const Town& town, const Terrain& terrain)
{
    constexpr int reach = 4;
    const auto isFit = [&](Cell cell) {
        return terrain.region(cell) == terrain.region(site.door()) && isSafeToStandOn(town.groundAt(cell)) &&
               !specOf(town.groundAt(cell)).hasWater && town.groundAt(cell) != Ground::Quicksand;
    };
    std::optional<Site> best;
    std::int64_t leastAwkward = INT64_MAX;
    for (int y = -reach; y <= reach; ++y) {
        for (int x = -reach; x <= reach; ++x) {
            const Cell cell = site.door() + Cell{x, y};
            if (stepsBetween(cell, site.door()) < 2 || !isFit(cell) || !canBeBlocked(town, terrain, cell))
                continue;
            for (const Facing side :
                 {Facing::SouthEast, Facing::SouthWest, Facing::NorthEast, Facing::NorthWest}) {
                const Site spot{cell, side};
                if (!isFit(spot.door()) || stepsBetween(spot.door(), site.door()) < 2)
                    continue;
                // The best spot is three tiles off and on the verge, faces pavement and the viewer, and does
                // not hide the stand.
                const Cell offset = cell - site.door();
                const std::int64_t awkward =
                    std::abs(squaredLength(spot.door() - site.door()) - 9) +
                    (town.groundAt(cell) == Ground::Pavement ? 5 : 0) +
                    (town.groundAt(spot.door()) == Ground::Pavement ? 0 : 12) +
                    (side == Facing::SouthEast || side == Facing::SouthWest ? 0 : 6) +
                    (std::abs(offset.x - offset.y) < 2 ? 6 : 0);
                if (awkward < leastAwkward) {
                    leastAwkward = awkward;
                    best = spot;
                }
            }
        }
    }
    return best;
}

} // namespace gridcade::lemonade
