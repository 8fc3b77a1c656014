#include "core/lemonade/town/generator/settlement.h"

namespace gridcade::lemonade {
namespace {

class Settler {
    using enum ObjectType;

public:
    Settler(TownDraft& draft, const TownSketch& sketch, Wishes wishes, NameGiver& names, Dice dice)
        : m_draft(draft), m_sketch(sketch), m_wishes(std::move(wishes)), m_names(names), m_dice(dice)
    {
    }

    void run()
    {
        findBlocks();
        if (m_wishes.needsStation)
            buildStation();
        if (m_wishes.needsStand)
            placeSite(m_sketch.hub, {.type = Stand, .name = m_names.next("stand")});
        buildCentre();
        buildLandmarks();
        placePitches();
        for (const Block& block : m_blocks)
            fill(block);
    }

private:
    struct Block {
        std::vector<Cell> cells;
        /// This is in the sketch's coordinates.
        Cell middle;
    };

    bool is(TownStyle style) const { return m_sketch.style == style; }

    /// The blocks are sorted with the nearest to the hub first.
    void findBlocks()
    {
        for (std::size_t row = 1; row < m_sketch.ys.size(); ++row) {
            for (std::size_t column = 1; column < m_sketch.xs.size(); ++column) {
                const Cell first{m_sketch.xs[column - 1], m_sketch.ys[row - 1]};
                const Cell last{m_sketch.xs[column] - 1, m_sketch.ys[row] - 1};
                Block block{.middle = floorDivide(first + last + Cell{1, 1}, 2)};
                forEachCell(boundsOf(std::array{m_sketch.at(first), m_sketch.at(last)}), [&](Cell cell) {
                    if (m_draft.isLawn(cell))
                        block.cells.push_back(cell);
                });
                if (!block.cells.empty())
                    m_blocks.push_back(std::move(block));
            }
        }
        std::ranges::stable_sort(m_blocks, {},
                                 [](const Block& block) { return squaredLength(block.middle); });
    }

    /// Returns the best plot near the target. `rate` gives a plot's drawbacks, or nothing if it will not do.
    template <typename Rate>
    std::optional<Lot> bestPlot(Cell target, int reach, const Rate& rate) const
    {
        std::optional<Lot> best;
        std::int64_t least = INT64_MAX;
        forEachCell(Rect::around(target, reach), [&](Cell cell) {
            for (const Facing side : sidesSeenFirst) {
                const std::int64_t cost = squaredLength(cell - target) + (isSeen(side) ? 0 : 40);
                if (cost >= least || !m_draft.isLawn(cell))
                    continue;
                if (const auto [plot, drawbacks] = rate(cell, side); plot && cost + drawbacks < least) {
                    least = cost + drawbacks;
                    best = plot;
                }
            }
        });
        return best;
    }

    using Rated = std::pair<std::optional<Lot>, std::int64_t>;

    /// Nothing that matters is put where the map's edge would cut its picture.
    std::int64_t costOfEdge(const Lot& plot) const
    {
        const Rect on = plot.cells();
        const auto isOnMap = [&](Cell cell) { return m_draft.isOnMap(cell); };
        return allCells({on.left - 2, on.top - 2, on.right + 1, on.bottom + 1}, isOnMap) ? 0 : 150;
    }

    static std::vector<Cell> rowBeside(const Lot& plot, Cell way)
    {
        std::vector<Cell> row;
        forEachCell(plot.cells(), [&](Cell cell) {
            if (!plot.cells().contains(cell + way))
                row.push_back(cell + way);
        });
        return row;
    }

    /// The station has its back to the rails, and a forecourt with a path to the street.
    void buildStation()
    {
        constexpr int longestPath = 8;
        const auto rate = [&](Cell cell, Facing side) -> Rated {
            const auto plot = m_draft.plotAt(cell, side, Station, specOf(Station).size);
            const auto isRails = [&](Cell behind) { return m_draft.groundAt(behind) == Ground::Rails; };
            if (!plot || !std::ranges::all_of(rowBeside(*plot, wayOf(side) * -1), isRails))
                return {};
            const auto isCourt = [&](Cell front) { return m_draft.isLawn(front) || m_draft.isWalk(front); };
            if (!std::ranges::all_of(rowBeside(*plot, wayOf(side)), isCourt))
                return {};
            const auto path = m_draft.wayToPavement(cell + wayOf(side), longestPath);
            if (!path || std::ranges::any_of(*path, [&](Cell step) {
                    return plot->cells().contains(step) || !m_draft.owns(step);
                }))
                return {};
            return {plot, 12 * std::ssize(*path) + costOfEdge(*plot)};
        };
        auto plot = m_sketch.railway || m_sketch.isPart ? bestPlot(m_sketch.hub, 24, rate) : std::nullopt;
        if (!plot)
            return;
        plot->object.name = m_names.next("station");
        m_draft.build(*plot);
        const std::vector<Cell> court =
            rowBeside(*plot, wayOf(plot->object.facing.value_or(Facing::SouthWest)));
        for (const Cell cell : m_draft.wayToPavement(court.front(), longestPath).value_or(court))
            m_draft.lay(cell, Ground::Pavement);
        for (const Cell cell : court)
            m_draft.lay(cell, Ground::Pavement);
        m_wishes.busyPlaces.emplace_back(court.front(), "station-pitch");
    }

    bool placeSite(Cell target, const TownObject& site)
    {
        const auto rate = [&](Cell cell, Facing side) -> Rated {
            const bool isApart =
                std::ranges::all_of(m_sites, [&](Cell other) { return stepsBetween(cell, other) > 4; });
            const auto plot = isApart ? m_draft.plotOnStreet(cell, side, site.type, {}) : std::nullopt;
            if (!plot)
                return {};
            const bool isHidden = !allCells({cell.x, cell.y, cell.x + 2, cell.y + 2},
                                            [&](Cell front) { return !m_draft.hasBuilding(front); });
            return {plot, costOfEdge(*plot) + (isHidden ? 100 : 0)};
        };
        const auto plot = bestPlot(target, site.type == Stand ? 12 : 5, rate);
        if (!plot)
            return false;
        TownObject faced = site;
        faced.facing = plot->object.facing;
        if (!m_draft.build({plot->anchor, faced}))
            return false;
        m_draft.keepInView(plot->anchor);
        m_sites.push_back(plot->anchor);
        return true;
    }

    void placePitches()
    {
        constexpr int neighbourhood = 16;
        for (const Cell way : fourWays)
            m_wishes.busyPlaces.emplace_back(m_sketch.hub + way * 8, "street-pitch");
        int placed = 0;
        for (const auto& [place, row] : m_wishes.busyPlaces) {
            if (placed == m_wishes.mostPitches || stepsBetween(place, m_sketch.hub) > neighbourhood)
                continue;
            const int rent = 50 * (1 + m_dice[1].below(place, 3)) + (row == "street-pitch" ? 0 : 50);
            placed += placeSite(place, {.type = Pitch, .name = m_names.next(row), .rent = rent}) ? 1 : 0;
        }
    }

    std::optional<Lot> buildNamed(ObjectType type, Cell target, int reach)
    {
        auto plot = bestPlot(target, reach, [&](Cell cell, Facing side) -> Rated {
            const auto found = m_draft.plotOnStreet(cell, side, type, specOf(type).size);
            return {found, found ? costOfEdge(*found) : 0};
        });
        if (!plot)
            return std::nullopt;
        plot->object.name = m_names.next(specOf(type).id);
        m_draft.build(*plot);
        // Only low things stand right in front of it.
        if (plot->object.size.area() > 1)
            m_draft.keepLow(
                {plot->cells().left, plot->cells().top, plot->cells().right + 1, plot->cells().bottom + 1});
        return plot;
    }

    void buildSchool(Cell target, int reach)
    {
        const auto school = buildNamed(School, target, reach);
        if (!school)
            return;
        m_wishes.busyPlaces.emplace_back(school->cells().bottomRight(), "school-pitch");
        for (const ObjectType type : {Playground, Flag}) {
            const auto beside = bestPlot(school->anchor, 3, [&](Cell cell, Facing side) -> Rated {
                return {m_draft.plotOnStreet(cell, side, type, {}), 0};
            });
            if (beside)
                m_draft.build(*beside);
        }
    }

    /// One of the blocks at the hub becomes the green, the square or the market, with the hall behind it.
    void buildCentre()
    {
        constexpr int leastArea = 180;
        constexpr std::size_t leastCells = 12;
        const auto candidates = std::span(m_blocks).first(std::min<std::size_t>(m_blocks.size(), 4));
        const auto merit = [&](const Block& block) {
            const auto lawn =
                std::ranges::count_if(block.cells, [&](Cell cell) { return m_draft.isLawn(cell); });
            const auto hasNoRails = [&](Cell cell) { return !specOf(m_draft.groundAt(cell)).hasRails; };
            const int railCost = allCells(boundsOf(block.cells), hasNoRails) ? 0 : 40;
            return std::min<std::int64_t>(lawn, 30) - railCost + m_dice[2].below(block.middle, 10) -
                   squaredLength(block.middle) / 8;
        };
        const auto centre = std::ranges::max_element(candidates, {}, merit);
        if (m_wishes.area < leastArea || centre == candidates.end() || centre->cells.size() < leastCells)
            return;
        Zone zone = m_dice[3].pick({}, {Zone::Market, Zone::Market, Zone::Square, Zone::Park});
        if (is(TownStyle::Village))
            zone = m_dice[3].pick({}, {Zone::Park, Zone::Park, Zone::Market});
        else if (is(TownStyle::Seaside))
            zone = m_dice[3].pick({}, {Zone::Fair, Zone::Square, Zone::Park});
        else if (is(TownStyle::Downtown))
            zone = m_dice[3].pick({}, {Zone::Square, Zone::Square, Zone::Market, Zone::Park});
        // A wide square looks deserted, so the far side of a large block is left for buildings.
        std::vector<Cell> cells = centre->cells;
        const int reach = zone == Zone::Park ? 12 : 7;
        std::erase_if(cells, [&](Cell cell) { return stepsBetween(cell, m_sketch.hub) > reach; });
        if (cells.size() < leastCells)
            cells = centre->cells;
        fillDistrict(m_draft, cells, zone, m_dice[4]);
        const Rect bounds = boundsOf(cells);
        m_draft.label(floorDivide(bounds.topLeft() + bounds.bottomRight() * 3, 4),
                      m_names.next(nameRowOf(zone)));
        const Cell middle = floorDivide(bounds.topLeft() + bounds.bottomRight(), 2);
        const bool hasHall = m_wishes.area >= (is(TownStyle::Village) ? 700 : 300) && !m_sketch.isPart;
        if (hasHall)
            buildNamed(TownHall, middle - Cell{2, 2}, 10);
        std::erase_if(centre->cells, [&](Cell cell) { return bounds.contains(cell); });
    }

    std::string nameRowOf(Zone zone) const
    {
        switch (zone) {
        case Zone::Market: return "market";
        case Zone::Square: return "square";
        case Zone::Fair: return "fair";
        default: return is(TownStyle::Village) ? "green" : "park";
        }
    }

    void buildLandmarks()
    {
        struct Landmark {
            ObjectType type;
            int distance;
            /// In TownStyle's order, these are the smallest areas that have it.
            std::array<int, townStyleNames.size()> leastArea;
        };
        constexpr int never = INT32_MAX;
        constexpr std::array<Landmark, 10> landmarks{{
            {House, 4, {0, 0, 0, 0}},
            {Shop, 2, {0, 0, 0, 0}},
            {School, 7, {120, 120, 120, 120}},
            {Hotel, 4, {1400, 700, 200, 450}},
            {MarketHall, 5, {never, 450, 1200, 350}},
            {SportsGround, 11, {600, 800, 900, 900}},
            {Library, 7, {2000, 600, 1000, 500}},
            {Hotel, 9, {never, never, 500, 1500}},
            {Cafe, 3, {100, 100, 60, 100}},
            {Office, 6, {never, 100, 200, 0}},
        }};
        // Each lies in another direction, so that people cross the middle on their way.
        auto direction = static_cast<std::size_t>(m_dice[5].below({}, eightWays.size()));
        for (const Landmark& landmark : landmarks) {
            if (m_wishes.area < landmark.leastArea[static_cast<std::size_t>(m_sketch.style)])
                continue;
            direction = (direction + 3) % eightWays.size();
            Cell point = eightWays[direction] * std::min(landmark.distance, m_sketch.span / 3);
            if (landmark.type == Hotel && m_sketch.waters == Waters::Sea)
                point = {landmark.distance * (direction % 2 == 0 ? 1 : -1), -2};
            if (landmark.type == School) {
                buildSchool(m_sketch.at(point), 24);
                continue;
            }
            const auto plot = buildNamed(landmark.type, m_sketch.at(point), 14);
            if (plot && (landmark.type == MarketHall || landmark.type == SportsGround))
                m_wishes.busyPlaces.emplace_back(plot->cells().bottomRight(),
                                                 specOf(landmark.type).id + "-pitch");
        }
    }

    Zone zoneOf(const Block& block, int bustle) const
    {
        using enum Zone;
        const Dice dice = m_dice[6];
        const auto fronts = std::ranges::count_if(
            block.cells, [&](Cell cell) { return m_draft.streetSide(cell).has_value(); });
        if (is(TownStyle::Downtown) && fronts == 0)
            return Wood;
        if (bustle <= 0 || fronts == 0) {
            const int woodPercent = is(TownStyle::Seaside) ? 45 : 25;
            return dice.percent(floorDivide(block.middle, 16), woodPercent) ? Wood : Farmland;
        }
        if (is(TownStyle::Downtown)) {
            if (bustle > 55)
                return dice.pick(block.middle, {Offices, Offices, Offices, Shops, Shops, Flats});
            return dice.pick(block.middle, {Flats, Flats, Flats, Offices, Shops, Houses, Park});
        }
        if (is(TownStyle::Village))
            return bustle > 62 && dice.percent(block.middle, 30) ? Shops : Houses;
        if (bustle > 62)
            return dice.pick(block.middle, {Shops, Shops, Shops, Flats, Houses});
        return dice.pick(block.middle, {Houses, Houses, Houses, Houses, Houses, Houses, Flats, Park});
    }

    void fill(const Block& block)
    {
        const int bustle =
            m_sketch.bustleAt(block.middle, m_dice[0]) + m_dice[7].below(block.middle, 21) - 10;
        const Zone zone = zoneOf(block, bustle);
        const bool isCountry = zone == Zone::Farmland || zone == Zone::Wood;
        const Cell middle = m_sketch.at(block.middle);
        if (!isCountry && stepsBetween(middle, m_sketch.hub) > 18 && m_dice[8].percent(block.middle, 16))
            buildNamed(m_dice[9].pick(block.middle, {School, School, SportsGround, Hotel, MarketHall}),
                       middle, 5);
        // The country is one patchwork, but each block of the town has a look of its own.
        const Dice dice =
            isCountry ? m_dice[10] : m_dice[11][static_cast<std::uint64_t>(m_dice.below(middle, INT32_MAX))];
        if (zone != Zone::Houses || !is(TownStyle::Village)) {
            fillDistrict(m_draft, block.cells, zone, dice);
            return;
        }
        // A village's houses line the streets, and the fields begin behind their gardens.
        std::vector<Cell> gardens;
        std::vector<Cell> fields;
        for (const Cell cell : block.cells) {
            const bool isFar =
                allCells(Rect::around(cell, 3), [&](Cell near) { return !m_draft.isWalk(near); });
            (isFar ? fields : gardens).push_back(cell);
        }
        fillDistrict(m_draft, gardens, zone, dice);
        fillDistrict(m_draft, fields, Zone::Farmland, m_dice[10]);
    }

    TownDraft& m_draft;
    const TownSketch& m_sketch;
    Wishes m_wishes;
    NameGiver& m_names;
    Dice m_dice;
    std::vector<Block> m_blocks;
    std::vector<Cell> m_sites;
};

} // namespace

void settle(TownDraft& draft, const TownSketch& sketch, Wishes wishes, NameGiver& names, Dice dice)
{
    Settler(draft, sketch, std::move(wishes), names, dice).run();
}

} // namespace gridcade::lemonade
