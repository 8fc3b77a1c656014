#include "editor/lemonade/building_plots.h"

namespace gridcade::editor {

using namespace lemonade;

namespace {

/// A set of cells within fixed bounds, for when a Region would be changed too often.
class CellMask {
public:
    explicit CellMask(const Rect& bounds, bool isFull = false)
        : m_origin(bounds.topLeft()),
          m_cells(static_cast<int>(bounds.width()), static_cast<int>(bounds.height()), isFull ? 1 : 0)
    {
    }

    bool has(Cell cell) const { return m_cells.valueOr(cell - m_origin, 0) != 0; }
    bool hasAll(const Rect& cells) const
    {
        bool all = true;
        gridcade::forEachCell(cells, [&](Cell cell) { all = all && has(cell); });
        return all;
    }
    void set(const Region& region, bool isIn)
    {
        for (const Rect& cells : region.rects())
            set(cells, isIn);
    }
    void set(const Rect& cells, bool isIn)
    {
        gridcade::forEachCell(cells, [&](Cell cell) {
            if (m_cells.contains(cell - m_origin))
                m_cells[cell - m_origin] = isIn ? 1 : 0;
        });
    }

private:
    Cell m_origin;
    Grid<std::uint8_t> m_cells;
};

std::vector<Cell> cellsInReadingOrder(const Region& region)
{
    std::vector<Cell> cells;
    region.forEach([&](Cell cell) { cells.push_back(cell); });
    if (!std::is_sorted(cells.begin(), cells.end()))
        std::sort(cells.begin(), cells.end());
    return cells;
}

Rect rectFrom(Cell anchor, Footprint size)
{
    return {anchor.x, anchor.y, anchor.x + size.x - 1, anchor.y + size.y - 1};
}

Footprint footprintFacing(const TownObject& object, Facing facing)
{
    return object.facing || wayOf(facing).x == 0 ? object.size : object.size.turned();
}

/// Rates a plot by the pavement in front of it, the nearer the better, and by the street that it would block.
int appealOf(const Town& town, const Plot& plot)
{
    constexpr int blocking = 40;
    constexpr int sight = 4;
    int appeal = 0;
    gridcade::forEachCell(plot.cells, [&](Cell cell) {
        const Ground ground = town.groundAt(cell);
        if (isPaved(ground) || carriesCars(ground) || specOf(ground).hasWater || specOf(ground).hasRails)
            appeal -= blocking;
        const Cell way = wayOf(plot.facing);
        if (plot.cells.contains(cell + way))
            return;
        for (int distance = 1; distance <= sight; ++distance) {
            if (const Cell ahead = cell + way * distance;
                town.contains(ahead) && isPaved(town.groundAt(ahead))) {
                appeal += 1 << (sight - distance);
                return;
            }
        }
    });
    return appeal;
}

/// Among equally good facings the first wins, so those that the viewer sees come first.
std::vector<Facing> facingsToTry(const TownObject& object, bool standsAlongY)
{
    using enum Facing;
    if (object.facing)
        return {*object.facing};
    if (standsAlongY)
        return {SouthEast, SouthWest, NorthWest, NorthEast};
    return {SouthWest, SouthEast, NorthEast, NorthWest};
}

/// A side of even length has two middles. That slack goes to meeting the pavement, and then to sparing the
/// neighbours.
std::optional<Plot> plotAround(const Town& town, const TownObject& object, Cell middle, bool standsAlongY,
                               const CellMask& free)
{
    std::optional<Plot> best;
    std::pair<int, int> bestMerit;
    for (const Facing facing : facingsToTry(object, standsAlongY)) {
        const Footprint size = footprintFacing(object, facing);
        const Rect offsets{(size.x - 1) / 2, (size.y - 1) / 2, size.x / 2, size.y / 2};
        gridcade::forEachCell(offsets, [&](Cell offset) {
            const Plot plot{rectFrom(middle - offset, size), facing};
            if (!town.containsAll(plot.cells))
                return;
            std::pair merit{appealOf(town, plot), 0};
            gridcade::forEachCell(plot.cells, [&](Cell cell) {
                merit.second -= town.objectAt(cell) || !free.has(cell) ? 1 : 0;
            });
            if (!best || merit.first > bestMerit.first || (facing == best->facing && merit > bestMerit)) {
                best = plot;
                bestMerit = merit;
            }
        });
    }
    return best;
}

std::optional<std::vector<Plot>> plotsAlong(const Town& town, const TownObject& object, const Region& region,
                                            const Spread& spread, const Region& taken)
{
    CellMask free(region.bounds().grown(largestFootprintSide), true);
    free.set(taken, false);

    std::vector<Cell> cells = cellsInReadingOrder(region);
    std::ranges::stable_sort(cells, {}, [&](Cell cell) { return squaredLength(cell - spread.start); });
    std::vector<Plot> plots;
    bool fits = false;
    for (const Cell cell : cells) {
        const bool standsAlongY = spread.kind == Spread::Kind::Outline &&
                                  (region.contains(cell + Cell{0, 1}) || region.contains(cell - Cell{0, 1}));
        const auto plot = plotAround(town, object, cell, standsAlongY, free);
        fits = fits || plot;
        if (plot && free.hasAll(plot->cells)) {
            free.set(plot->cells, false);
            plots.push_back(*plot);
        }
    }
    return fits ? std::optional(plots) : std::nullopt;
}

std::optional<std::vector<Plot>> plotsWithin(const Town& town, const TownObject& object, const Region& region,
                                             const Region& taken)
{
    CellMask free(region.bounds());
    free.set(region - taken, true);
    const std::vector<Facing> facings = facingsToTry(object, false);
    std::vector<Plot> plots;
    for (const Cell cell : cellsInReadingOrder(region)) {
        if (!free.has(cell))
            continue;
        std::optional<Plot> best;
        int bestAppeal = 0;
        for (const Facing facing : facings) {
            const Plot plot{rectFrom(cell, footprintFacing(object, facing)), facing};
            if (!free.hasAll(plot.cells))
                continue;
            if (const int appeal = appealOf(town, plot); !best || appeal > bestAppeal) {
                best = plot;
                bestAppeal = appeal;
            }
        }
        if (best) {
            free.set(best->cells, false);
            plots.push_back(*best);
        }
    }
    return plots.empty() && taken.isEmpty() ? std::nullopt : std::optional(std::move(plots));
}

} // namespace

TownObject objectOn(const Plot& plot, TownObject object)
{
    object.size = footprintFacing(object, plot.facing);
    if (object.size.x != object.size.y)
        object.facing = plot.facing;
    return object;
}

std::optional<std::vector<Plot>> plotsFor(const Town& town, const TownObject& object, const Region& region,
                                          const Spread& spread, const Region& taken)
{
    if (region.isEmpty())
        return std::nullopt;
    auto plots = spread.kind == Spread::Kind::Area ? plotsWithin(town, object, region, taken)
                                                   : plotsAlong(town, object, region, spread, taken);
    if (plots && spread.isLucky)
        std::erase_if(*plots, [&](const Plot& plot) { return !spread.isLucky(plot.cells.topLeft()); });
    return plots;
}

std::vector<Rect> tilingOf(const Region& region, Footprint size)
{
    if (region.isEmpty())
        return {};
    CellMask free(region.bounds());
    free.set(region, true);
    std::vector<Rect> tiling;
    for (const Cell cell : cellsInReadingOrder(region)) {
        if (const Rect cells = rectFrom(cell, size); free.has(cell) && free.hasAll(cells)) {
            free.set(cells, false);
            tiling.push_back(cells);
        }
    }
    return tiling;
}

} // namespace gridcade::editor
