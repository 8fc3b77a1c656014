#include "core/lemonade/town/generator/draft.h"

#include "core/lemonade/town/places.h"

namespace gridcade::lemonade {
namespace {

bool isLow(ObjectType type)
{
    using enum ObjectType;
    return std::ranges::count(std::array{Flowers, Bench, Fence, Hedge, Rock, Sandcastle, Boat, Pitch}, type) >
           0;
}

} // namespace

Facing facingOf(Cell way)
{
    return static_cast<Facing>(std::ranges::find(fourWays, way) - fourWays.begin());
}

Rect boundsOf(std::span<const Cell> cells)
{
    Rect bounds = Rect::around(cells.front(), 0);
    for (const Cell cell : cells)
        bounds = bounds.united(Rect::around(cell, 0));
    return bounds;
}

TownDraft::TownDraft(const Town& town, std::span<const Cell> area)
    : m_town(town), m_bounds(boundsOf(area)), m_origin(m_bounds.topLeft() - Cell{margin, margin}),
      m_tiles(static_cast<int>(m_bounds.width()) + 2 * margin,
              static_cast<int>(m_bounds.height()) + 2 * margin)
{
    m_tiles.forEach([&](Cell at, const Tile&) {
        if (const Cell slot = town.slotOf(at + m_origin); town.ground.contains(slot))
            m_tiles[at] = {.ground = town.ground[slot], .isOnMap = true};
    });
    for (const Cell cell : area)
        find(cell)->isOwned = isOnMap(cell);
    noteObjects();
}

void TownDraft::noteObjects()
{
    const auto& objects = m_town.objects.byAnchor();
    std::vector<Cell> doors;
    for (std::int64_t y = m_origin.y - largestFootprintSide; y < m_origin.y + m_tiles.height(); ++y) {
        const auto last = objects.lower_bound({m_origin.x + m_tiles.width(), y});
        for (auto next = objects.lower_bound({m_origin.x - largestFootprintSide, y}); next != last; ++next) {
            const auto& [anchor, object] = *next;
            const bool hasDoor = m_town.roleOf(object) || isSite(object.type);
            take(object.cellsFrom(anchor), hasDoor && !isLow(object.type));
            if (const auto door = hasDoor ? doorOf(m_town, anchor) : std::nullopt)
                doors.push_back(door->tile);
            if (isSite(object.type))
                keepInView(anchor);
        }
    }
    constexpr int longestPath = 24;
    for (const Cell door : doors) {
        keepOpen(door);
        for (const Cell cell : wayToPavement(door, longestPath).value_or(std::vector<Cell>()))
            keepOpen(cell);
    }
}

std::optional<Facing> TownDraft::streetSide(Cell cell) const
{
    for (const Facing side : sidesSeenFirst) {
        if (isWalk(cell + wayOf(side)))
            return side;
    }
    return std::nullopt;
}

std::optional<std::vector<Cell>> TownDraft::wayToPavement(Cell from, int mostSteps) const
{
    std::map<Cell, Cell> cameFrom{{from, from}};
    std::vector<Cell> ring{from};
    for (int step = 0; step <= mostSteps; ++step) {
        for (const Cell cell : std::exchange(ring, {})) {
            if (isWalk(cell)) {
                std::vector<Cell> way;
                for (Cell back = cell; back != from; back = way.back())
                    way.push_back(cameFrom.at(back));
                return way;
            }
            for (const Facing side : sidesSeenFirst) {
                const Cell next = cell + wayOf(side);
                const bool isOpen = isOnMap(next) && !isTaken(next) && !hasWater(next) &&
                                    !specOf(groundAt(next)).hasRails && !carriesCars(groundAt(next));
                if (isOpen && !cameFrom.contains(next)) {
                    cameFrom[next] = cell;
                    ring.push_back(next);
                }
            }
        }
    }
    return std::nullopt;
}

std::optional<Lot> TownDraft::plotAt(Cell corner, Facing side, ObjectType type, Footprint size) const
{
    const Cell way = wayOf(side);
    const Footprint turned = way.x == 0 ? size : size.turned();
    const Cell anchor = corner - Cell{way.x > 0 ? turned.x - 1 : 0, way.y > 0 ? turned.y - 1 : 0};
    const Rect cells{anchor.x, anchor.y, anchor.x + turned.x - 1, anchor.y + turned.y - 1};
    if (!allCells(cells, [&](Cell cell) { return isLawn(cell) && (isLow(type) || !tileAt(cell).staysLow); }))
        return std::nullopt;
    const auto facing = specOf(type).hasFront ? std::optional(side) : std::nullopt;
    return Lot{anchor, {.type = type, .facing = facing, .size = turned}};
}

std::optional<Lot> TownDraft::plotOnStreet(Cell corner, Facing side, ObjectType type, Footprint size) const
{
    const Cell way = wayOf(side);
    const Cell along{std::abs(way.y), std::abs(way.x)};
    for (int index = 0; index < size.x; ++index) {
        if (!isWalk(corner + way + along * index))
            return std::nullopt;
    }
    return plotAt(corner, side, type, size);
}

void TownDraft::lay(Cell cell, Ground ground)
{
    const bool shutsWay = tileAt(cell).staysOpen && specOf(ground).personFactor == 0;
    if (owns(cell) && !isTaken(cell) && !shutsWay)
        find(cell)->ground = ground;
}

void TownDraft::keepOpen(Cell cell)
{
    if (Tile* tile = find(cell))
        tile->staysOpen = true;
}

void TownDraft::keepLow(const Rect& cells)
{
    forEachCell(cells, [&](Cell cell) {
        if (Tile* tile = find(cell))
            tile->staysLow = true;
    });
}

void TownDraft::keepInView(Cell site)
{
    forEachCell({site.x - 1, site.y - 1, site.x + 3, site.y + 3}, [&](Cell cell) {
        const Cell offset = cell - site;
        const bool isInFront = offset.x >= 0 && offset.y >= 0 && std::abs(offset.x - offset.y) <= 1;
        if (Tile* tile = find(cell); tile && (isInFront || squaredLength(offset) == 1))
            tile->staysLow = true;
        if (squaredLength(offset) == 1)
            keepOpen(cell);
    });
}

void TownDraft::take(const Rect& cells, bool isBuilding)
{
    forEachCell(cells, [&](Cell cell) {
        if (Tile* tile = find(cell)) {
            tile->isTaken = true;
            tile->isBuilding = isBuilding;
        }
    });
}

bool TownDraft::build(const Lot& plot)
{
    const ObjectType type = plot.object.type;
    if (!allCells(plot.cells(),
                  [&](Cell cell) { return isFree(cell) && (isLow(type) || !tileAt(cell).staysLow); }))
        return false;
    take(plot.cells(), specOf(type).role && !isLow(type));
    if (plot.object.facing && specOf(type).role) {
        const Cell way = wayOf(*plot.object.facing);
        forEachCell(plot.cells(), [&](Cell cell) { keepOpen(cell + way); });
    }
    m_plots.push_back(plot);
    return true;
}

bool TownDraft::build(Cell cell, ObjectType type, std::optional<Facing> facing)
{
    return build({cell, {type, specOf(type).hasFront ? facing : std::nullopt}});
}

void TownDraft::label(Cell cell, const QString& text)
{
    if (owns(cell))
        m_labels[cell] = {text};
}

std::vector<std::pair<Cell, Ground>> TownDraft::newGround() const
{
    std::vector<std::pair<Cell, Ground>> changes;
    m_tiles.forEach([&](Cell at, const Tile& tile) {
        if (tile.isOwned && tile.ground != m_town.groundAt(at + m_origin))
            changes.emplace_back(at + m_origin, tile.ground);
    });
    return changes;
}

void TownDraft::applyTo(Town& town) const
{
    for (const auto& [cell, ground] : newGround())
        town.ground[town.slotOf(cell)] = ground;
    std::vector<const Lot*> inOrder;
    inOrder.reserve(m_plots.size());
    for (const Lot& plot : m_plots)
        inOrder.push_back(&plot);
    std::ranges::sort(inOrder, [](const Lot* a, const Lot* b) { return a->anchor < b->anchor; });
    for (const Lot* plot : inOrder)
        town.objects.put(plot->anchor, plot->object);
    town.labels.insert(m_labels.begin(), m_labels.end());
}

} // namespace gridcade::lemonade
