// Streets spread from a crossroads in the middle, the blocks between them each get a use, and the stand takes
// the best corner. A shore replaces everything past one street.
#include "core/lemonade/town/town_generator.h"

#include "core/base/error.h"
#include "core/lemonade/town/places.h"
#include "core/lemonade/town/town_blocks.h"

namespace gridcade::lemonade {
namespace {

using enum BlockUse;
using Streets = std::vector<std::int64_t>;

/// The distance from a street's middle to the land beside it, past the pavement.
constexpr int verge = 2;
/// Sites further than this from the stand have a crowd of their own.
constexpr int neighbourhood = 14;

QString pitchName(BlockUse use)
{
    switch (use) {
    case Shops: return Text::tr("High Street");
    case Offices: return Text::tr("Office Corner");
    case School: return Text::tr("School Gate");
    case Park: return Text::tr("Park Gate");
    case Pond: return Text::tr("Duck Pond");
    case Fair: return Text::tr("Fairground");
    case Wood: return Text::tr("Shady Corner");
    case Homes: break;
    }
    return Text::tr("Garden Wall");
}

class TownGenerator {
public:
    explicit TownGenerator(const TownPlan& plan)
        : m_town{.layout = plan.layout,
                 .ground = {std::clamp(plan.columns, smallestGeneratedSide, largestTownSide),
                            std::clamp(plan.rows, smallestGeneratedSide, largestTownSide)}},
          m_random(plan.seed), m_hub(m_town.cellOf({m_town.ground.width() / 2, m_town.ground.height() / 2})),
          m_bounds(Rect::around(m_hub, 0))
    {
        m_town.ground.forEach([&](Cell slot, Ground) {
            const Cell cell = m_town.cellOf(slot);
            m_bounds = {std::min(m_bounds.left, cell.x), std::min(m_bounds.top, cell.y),
                        std::max(m_bounds.right, cell.x), std::max(m_bounds.bottom, cell.y)};
        });
    }

    Town run()
    {
        const int area = m_town.ground.width() * m_town.ground.height();
        const int hubOffset = std::min({m_town.ground.width() / 8, m_town.ground.height() / 8, 2});
        m_hub =
            m_hub + Cell{m_random.between(-hubOffset, hubOffset), m_random.between(-hubOffset, hubOffset)};
        m_streetXs = streetsAlong(m_hub.x, m_bounds.left, m_bounds.right);
        m_streetYs = streetsAlong(m_hub.y, m_bounds.top, m_bounds.bottom);
        const bool hasShore = area >= 200 && m_random.percent(40);
        if (hasShore)
            layShore();
        layStreets();
        chooseUses();
        for (const Block& block : m_blocks)
            furnish(m_town, block, m_random);
        placeSites();
        for (const ObjectType needed : {ObjectType::House, ObjectType::Shop, ObjectType::School,
                                        ObjectType::Office, ObjectType::Station})
            ensureNearStand(needed);
        m_town.scenario = {.walkers = std::clamp(180 + area / 8, 200, 600),
                           .temperature = m_random.between(23, 27) + (hasShore ? 2 : 0),
                           .rainChance = 5 * m_random.between(1, 4),
                           .days = 7};
        return std::move(m_town);
    }

private:
    /// Returns the streets' positions along one axis in rising order, from one before `least` to one past
    /// `most`.
    Streets streetsAlong(std::int64_t hub, std::int64_t least, std::int64_t most)
    {
        Streets streets{hub};
        while (streets.back() >= least - 1)
            streets.push_back(streets.back() - m_random.between(8, 11));
        std::ranges::reverse(streets);
        while (streets.back() <= most + 1)
            streets.push_back(streets.back() + m_random.between(8, 11));
        return streets;
    }

    void layShore()
    {
        const bool isSouthEast = m_random.percent(50);
        const Cell seaward = isSouthEast ? Cell{1, 0} : Cell{0, 1};
        const auto across = [&](Cell cell) { return isSouthEast ? cell.x : cell.y; };
        Streets& streets = isSouthEast ? m_streetXs : m_streetYs;
        const std::int64_t furthest = across(m_hub) + (across(m_bounds.bottomRight()) - across(m_hub)) / 2;
        std::erase_if(streets, [&](std::int64_t street) { return street > furthest; });

        const Cell along{seaward.y, seaward.x};
        Cell top = isSouthEast ? Cell{streets.back() + verge, m_bounds.top}
                               : Cell{m_bounds.left, streets.back() + verge};
        for (int width = 3, stretch = 0; top.x <= m_bounds.right && top.y <= m_bounds.bottom;
             top = top + along) {
            ++stretch;
            if (stretch % 3 == 0)
                width = std::clamp(width + m_random.between(-1, 1), 2, 4);
            for (int step = 0; across(top) + step <= across(m_bounds.bottomRight()); ++step)
                layBeach(top + seaward * step, step, width);
        }
    }

    void layBeach(Cell cell, int step, int width)
    {
        using enum ObjectType;
        lay(m_town, cell, step < width ? Ground::Sand : Ground::Water);
        if (step == 0 && m_random.percent(30))
            build(m_town, cell, m_random.pick(std::array{Palm, Palm, Hut}));
        else if (step > 0 && step < width && m_random.percent(20))
            build(m_town, cell, m_random.pick(std::array{Parasol, Parasol, Parasol, Sandcastle, Rock}));
        else if (step > width && step < width + 8 && m_random.percent(4))
            build(m_town, cell, Boat);
    }

    void layStreet(const Rect& road)
    {
        forEachCell({road.left - 1, road.top - 1, road.right + 1, road.bottom + 1}, [&](Cell cell) {
            if (m_town.contains(cell) && !carriesCars(m_town.groundAt(cell)))
                lay(m_town, cell, road.contains(cell) ? Ground::Road : Ground::Pavement);
        });
    }

    void layStreets()
    {
        for (const std::int64_t y : m_streetYs)
            layStreet({m_streetXs.front(), y, m_streetXs.back(), y});
        for (std::size_t band = 0; band + 1 < m_streetYs.size(); ++band) {
            const std::int64_t top = m_streetYs[band];
            const std::int64_t bottom = m_streetYs[band + 1];
            std::size_t previous = 0;
            for (std::size_t index = 1; index < m_streetXs.size(); ++index) {
                const std::int64_t x = m_streetXs[index];
                // A side street left out makes a long block, and breaks up the grid.
                if (x != m_hub.x && x != m_streetXs.back() && index == previous + 1 && m_random.percent(25))
                    continue;
                layStreet({x, top, x, bottom});
                m_blocks.push_back({{m_streetXs[previous] + verge, top + verge, x - verge, bottom - verge}});
                previous = index;
            }
        }
        for (const std::int64_t y : m_streetYs) {
            for (const std::int64_t x : m_streetXs)
                layCrossings({x, y});
        }
    }

    void layCrossings(Cell junction)
    {
        const auto isRoad = [&](Cell cell) {
            return m_town.contains(cell) && m_town.groundAt(cell) == Ground::Road;
        };
        if (std::ranges::count_if(fourWays, [&](Cell way) { return isRoad(junction + way); }) < 3)
            return;
        for (const Cell way : fourWays) {
            if (isRoad(junction + way * 2))
                lay(m_town, junction + way * 2, Ground::Crossing);
        }
    }

    Cell nearestToHub(const Rect& land) const
    {
        return {std::clamp(m_hub.x, land.left, land.right), std::clamp(m_hub.y, land.top, land.bottom)};
    }

    void chooseUses()
    {
        std::erase_if(m_blocks, [&](const Block& block) {
            bool isOnMap = false;
            forEachCell(block.land, [&](Cell cell) { isOnMap = isOnMap || m_town.contains(cell); });
            return !isOnMap;
        });
        std::ranges::stable_sort(m_blocks, {}, [&](const Block& block) {
            return squaredLength(nearestToHub(block.land) - m_hub);
        });
        // The blocks at the crossroads come in reading order, so the low park is the one nearest the viewer.
        std::array central{Shops, Homes, School, Park, Homes, Offices, Homes, Pond};
        std::swap(central[m_random.below(3)], central[1]);
        if (m_blocks.size() < 4 || nearestToHub(m_blocks[3].land) != m_hub + Cell{verge, verge})
            central = {
                m_random.pick(std::array{Shops, Homes}), Park, Homes, School, Shops, Homes, Offices, Pond};
        constexpr std::array outer{Homes, Homes, Homes,   Homes,   Homes,  Homes, Homes, Homes, Shops,
                                   Shops, Wood,  Offices, Offices, School, Park,  Park,  Pond,  Fair};
        for (std::size_t index = 0; index < m_blocks.size(); ++index)
            m_blocks[index].use = index < central.size() ? central[index] : m_random.pick(outer);
    }

    /// Returns the spot on `land` by the pavement that is nearest the junction, where most people pass.
    std::optional<Cell> busiestSpot(const Rect& land, Cell junction) const
    {
        std::optional<std::pair<std::int64_t, Cell>> best;
        forEachCell(land, [&](Cell cell) {
            if (!m_town.contains(cell) || m_town.groundAt(cell) != Ground::Grass)
                return;
            const auto side = pavementSide(m_town, cell);
            const TownObject* object = m_town.objectAt(cell);
            if (!side || (object && (object->type == ObjectType::School || !object->name.isEmpty())))
                return;
            const bool isSeen = side == Facing::SouthEast || side == Facing::SouthWest;
            const std::pair spot(squaredLength(cell - junction) + (isSeen ? 0 : 30), cell);
            best = std::min(best.value_or(spot), spot);
        });
        return best ? std::optional(best->second) : std::nullopt;
    }

    void placeSite(Cell cell, TownObject site)
    {
        site.facing = pavementSide(m_town, cell);
        // Clear the neighbouring tiles, so that a line has room and nothing hides it.
        forEachCell(Rect::around(cell, 1), [&](Cell near) {
            if (const TownObject* object = m_town.objectAt(near);
                object && object->type != ObjectType::School && object->name.isEmpty())
                m_town.objects.erase(near);
        });
        m_town.objects[cell] = std::move(site);
    }

    void placeSites()
    {
        constexpr std::size_t mostPitches = 3;
        const Cell stand = busiestSpot(Rect::around(m_hub, neighbourhood), m_hub).value_or(m_hub);
        placeSite(stand, {.type = ObjectType::Stand, .name = Text::tr("The Crossroads")});
        std::vector<Cell> sites{stand};
        const auto isFit = [&](std::optional<Cell> spot) {
            return spot && stepsBetween(*spot, stand) <= neighbourhood &&
                   std::ranges::all_of(sites, [&](Cell site) { return stepsBetween(site, *spot) > 3; }) &&
                   std::ranges::all_of(fourWays, [&](Cell way) { return m_town.contains(*spot + way * 3); });
        };
        std::vector<BlockUse> served;
        for (const Block& block : m_blocks) {
            if (served.size() == mostPitches || std::ranges::count(served, block.use) > 0)
                continue;
            // A pitch gets a junction of its own if there is room. Failing that, the first goes across the
            // street from the stand.
            auto spot = busiestSpot(block.land, block.land.bottomRight());
            if (!isFit(spot) && served.empty())
                spot = busiestSpot(block.land, m_hub);
            if (!isFit(spot))
                continue;
            placeSite(*spot, {.type = ObjectType::Pitch,
                              .name = pitchName(block.use),
                              .rent = 50 * m_random.between(1, 4)});
            sites.push_back(*spot);
            served.push_back(block.use);
        }
    }

    /// Every kind of walker needs somewhere to go near the stand, also where the map cuts a block off.
    void ensureNearStand(ObjectType needed)
    {
        const Rect near = Rect::around(m_hub, neighbourhood);
        bool isThere = false;
        forEachCell(near, [&](Cell cell) {
            const TownObject* object = m_town.objectAt(cell);
            isThere = isThere || (object && object->type == needed);
        });
        std::vector<Cell> plots;
        for (const Block& block : m_blocks) {
            if (block.use != Homes && block.use != Shops && block.use != Offices)
                continue;
            forEachCell(block.land.intersected(near), [&](Cell cell) {
                const TownObject* object = m_town.objectAt(cell);
                if (m_town.contains(cell) && (!object || !purposeOf(object->type)) &&
                    pavementSide(m_town, cell) && !wouldHideSite(cell))
                    plots.push_back(cell);
            });
        }
        if (isThere || plots.empty())
            return;
        const Cell plot = m_random.pick(plots);
        m_town.objects[plot] = {needed, pavementSide(m_town, plot)};
    }

    bool wouldHideSite(Cell plot) const
    {
        bool hides = false;
        forEachCell({plot.x - 2, plot.y - 2, plot.x + 1, plot.y + 1}, [&](Cell cell) {
            const TownObject* object = m_town.objectAt(cell);
            hides = hides || (object && !object->name.isEmpty());
        });
        return hides;
    }

    Town m_town;
    Random m_random;
    Cell m_hub;
    Rect m_bounds;
    Streets m_streetXs;
    Streets m_streetYs;
    /// Once their uses are chosen, the blocks are sorted with the nearest to the hub first.
    std::vector<Block> m_blocks;
};

} // namespace

Town generateTown(const TownPlan& plan)
{
    return TownGenerator(plan).run();
}

} // namespace gridcade::lemonade
