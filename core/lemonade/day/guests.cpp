#include "core/lemonade/day/guests.h"

namespace gridcade::lemonade {
namespace {

/// Returns the tiles by the stand on which a scene can be acted, with the best first.
std::vector<Cell> placesToStand(const Stall& stall, const Town& town)
{
    constexpr int reach = 3;
    const Cell door = stall.site.door();
    std::vector<Cell> tiles;
    for (int y = -reach; y <= reach; ++y) {
        for (int x = -reach; x <= reach; ++x) {
            const Cell tile = door + Cell{x, y};
            if (stall.field.stepsFromTile(tile) <= (reach + 1) * spotsPerTile &&
                isSafeToStandOn(town.groundAt(tile)))
                tiles.push_back(tile);
        }
    }
    if (tiles.empty())
        return {door};
    // The lines run straight out from the counter, and the stand hides what is behind it.
    const auto awkwardness = [&](Cell tile) {
        const Cell offset = tile - door;
        const Cell fromStand = tile - stall.site.at;
        const bool isHidden = fromStand.x + fromStand.y < 0 && std::abs(fromStand.x - fromStand.y) < 3;
        return squaredLength(offset) + (offset.x == 0 || offset.y == 0 ? 20 : 0) + (isHidden ? 12 : 0);
    };
    const Cell best = std::ranges::min(tiles, {}, awkwardness);
    std::ranges::stable_sort(tiles, {},
                             [&](Cell tile) { return awkwardness(tile) + 4 * squaredLength(tile - best); });
    return tiles;
}

} // namespace

void directToStand(Walker& walker, const Street& street)
{
    if (!walker.seeksPlayer() || !walker.callsAt)
        return;
    walker.callsAt = street.own().site.door();
    if (walker.standsFor == 0)
        return;
    constexpr std::size_t actorsPerTile = 3;
    const std::vector<Cell> tiles = placesToStand(street.own(), street.atlas->town());
    const auto before =
        static_cast<std::size_t>(std::ranges::count_if(street.walkers, [&](const Walker& other) {
            return other.role == Role::Actor && other.scene == walker.scene && other.id < walker.id;
        }));
    // Someone of the cast keeps clear of any scene.
    walker.callsAt = tiles[std::min(walker.cast ? 2 : before / actorsPerTile, tiles.size() - 1)];
}

Cell whatIsWatched(const Walker& walker, const Street& street)
{
    const std::optional<Occasion>& occasion = street.plan.agenda.occasion;
    const Cell stand = street.own().site.at;
    return walker.seeksPlayer() || !occasion ? stand
                                             : street.atlas->showground(occasion->site).stage.value_or(stand);
}

} // namespace gridcade::lemonade
