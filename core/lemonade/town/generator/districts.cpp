#include "core/lemonade/town/generator/districts.h"

namespace gridcade::lemonade {
namespace {

class DistrictFiller {
    using enum ObjectType;

public:
    DistrictFiller(TownDraft& draft, std::span<const Cell> cells, Dice dice)
        : m_draft(draft), m_cells(cells), m_bounds(boundsOf(cells)), m_dice(dice),
          m_inside(static_cast<int>(m_bounds.width()), static_cast<int>(m_bounds.height()))
    {
        for (const Cell cell : cells)
            m_inside[cell - m_bounds.topLeft()] = 1;
    }

    void houses()
    {
        openUp();
        forEachFront([&](Cell cell, Facing side) {
            if (!hasBuildingBeside(cell) && m_dice[1].percent(cell, 92))
                buildOnStreet(cell, side, House);
        });
        const ObjectType border = m_dice[2].pick({}, {Hedge, Fence, Flowers});
        forEachFront([&](Cell cell, Facing) {
            if (m_dice[3].percent(cell, 30))
                m_draft.build(cell, m_dice[4].pick(cell, {Flowers, Flowers, Tree}));
        });
        // The back gardens meet at a hedge or a fence.
        for (const Cell cell : m_cells) {
            if (border != Flowers && isLawn(cell) && !m_draft.streetSide(cell) &&
                m_draft.isWalk(cell + Cell{0, 3}) && !m_draft.isWalk(cell - Cell{0, 2}))
                m_draft.build(cell, border);
        }
        plantTrees(20);
    }

    /// Buildings stand shoulder to shoulder. The large ones choose first, and are kept apart.
    void terraces(std::initializer_list<ObjectType> large, int largePercent,
                  std::initializer_list<ObjectType> small)
    {
        openUp();
        forEachFront([&](Cell cell, Facing side) {
            if (m_dice[1].percent(cell, largePercent) && !hasBuildingBeside(cell))
                buildLarge(cell, side, m_dice[2].pick(cell, large));
        });
        forEachFront([&](Cell cell, Facing side) {
            if (!wouldHideWater(cell) && m_dice[3].percent(cell, isSeen(side) ? 84 : 66))
                buildOnStreet(cell, side, m_dice[4].pick(cell, small));
            else
                buildOnStreet(cell, side, m_dice[5].pick(cell, {Lamp, Tree, Tree, Flowers, Bench}));
        });
        plantTrees(24);
    }

    void park()
    {
        paveKerbs();
        const auto middle = lawnNearest(floorDivide(m_bounds.topLeft() + m_bounds.bottomRight(), 2));
        if (!middle)
            return;
        const bool hasPond = m_dice[1].percent({}, 45) && isLawnAll(Rect::around(*middle, 2));
        if (hasPond)
            digPond(*middle);
        else
            layWalks(*middle);
        layLanes();
        bool hasPlayground = false;
        forEachFront([&](Cell cell, Facing side) {
            if (!hasPlayground && isSeen(side) && m_dice[2].percent(cell, 30))
                hasPlayground = buildOnStreet(cell, side, Playground);
            else if (m_dice[3].percent(cell, 34))
                buildOnStreet(cell, side,
                              m_dice[4].pick(cell, {Bench, Bench, Flowers, Flowers, Flowers, Lamp}));
        });
        plantTrees(36);
    }

    void farmland()
    {
        paveKerbs();
        buildFarms();
        for (const Cell cell : m_cells) {
            if (isLawn(cell))
                farm(cell);
        }
    }

    void wood()
    {
        for (const Cell cell : m_cells) {
            const int density = m_dice[1].pick(floorDivide(cell, 4), {15, 45, 60, 70});
            if (isLawn(cell) && m_dice[2].percent(cell, density))
                m_draft.build(cell, m_dice[3].percent(cell, 5) ? Rock : Tree);
        }
    }

    /// Everything on a square stands apart, so that people get all round it.
    void square(Ground floor, ObjectType centrepiece, std::initializer_list<ObjectType> others)
    {
        std::vector<Cell> floored;
        for (const Cell cell : m_cells) {
            if (m_draft.groundAt(cell) == Ground::Grass && m_draft.owns(cell) && !m_draft.isTaken(cell)) {
                m_draft.lay(cell, floor);
                floored.push_back(cell);
            }
        }
        if (floored.empty())
            return;
        const Rect bounds = boundsOf(floored);
        const Cell middle = floorDivide(bounds.topLeft() + bounds.bottomRight() + Cell{1, 1}, 2);
        std::ranges::stable_sort(floored, {}, [&](Cell cell) { return squaredLength(cell - middle); });
        bool hasCentrepiece = false;
        for (const Cell cell : floored) {
            const bool hasRoom = allCells(Rect::around(cell, 1), [&](Cell near) {
                const Ground ground = m_draft.groundAt(near);
                return !m_draft.isTaken(near) && (ground == floor || ground == Ground::Pavement);
            });
            if (hasRoom && !hasCentrepiece)
                hasCentrepiece = m_draft.build(cell, centrepiece, Facing::SouthWest);
            else if (hasRoom)
                m_draft.build(cell, m_dice[1].pick(cell, others),
                              cell.x < middle.x ? Facing::SouthEast : Facing::SouthWest);
        }
    }

private:
    static constexpr int laneSpacing = 6;

    bool isLawn(Cell cell) const
    {
        return m_inside.valueOr(cell - m_bounds.topLeft(), 0) != 0 && m_draft.isLawn(cell);
    }
    bool isLawnAll(const Rect& cells) const
    {
        return allCells(cells, [&](Cell cell) { return isLawn(cell); });
    }

    bool hasBuildingBeside(Cell cell) const
    {
        return std::ranges::any_of(fourWays, [&](Cell way) { return m_draft.hasBuilding(cell + way); });
    }

    /// A row of buildings on the near side of a quay would hide the water from the viewer.
    bool wouldHideWater(Cell cell) const
    {
        return m_draft.hasWater(cell - Cell{2, 0}) || m_draft.hasWater(cell - Cell{0, 2});
    }

    std::optional<Cell> lawnNearest(Cell target) const
    {
        std::optional<Cell> best;
        for (const Cell cell : m_cells) {
            if (isLawn(cell) && (!best || squaredLength(cell - target) < squaredLength(*best - target)))
                best = cell;
        }
        return best;
    }

    /// Visits each piece of lawn that lies beside pavement, with the side on which the pavement is.
    template <typename Visit>
    void forEachFront(const Visit& visit) const
    {
        for (const Cell cell : m_cells) {
            if (const auto side = isLawn(cell) ? m_draft.streetSide(cell) : std::nullopt)
                visit(cell, *side);
        }
    }

    bool buildSized(Cell cell, Facing side, ObjectType type, Footprint size)
    {
        const auto plot = m_draft.plotOnStreet(cell, side, type, size);
        return plot && isLawnAll(plot->cells()) && m_draft.build(*plot);
    }

    bool buildOnStreet(Cell cell, Facing side, ObjectType type)
    {
        return buildSized(cell, side, type, specOf(type).size);
    }

    void buildLarge(Cell cell, Facing side, ObjectType type)
    {
        constexpr Footprint officeBlock{2, 2};
        buildSized(cell, side, type, type == Office ? officeBlock : specOf(type).size);
    }

    void plantTrees(int percent)
    {
        for (const Cell cell : m_cells) {
            if (isLawn(cell) && !m_draft.streetSide(cell) && m_dice[10].percent(cell, percent))
                m_draft.build(cell, Tree);
        }
    }

    void openUp()
    {
        paveKerbs();
        layLanes();
    }

    /// A bare road gets a pavement, so that no door opens on the traffic.
    void paveKerbs()
    {
        for (const Cell cell : m_cells) {
            const auto isRoad = [&](Cell way) { return carriesCars(m_draft.groundAt(cell + way)); };
            if (isLawn(cell) && std::ranges::any_of(eightWays, isRoad))
                m_draft.lay(cell, Ground::Pavement);
        }
    }

    bool isFarFromStreets(Cell cell, Cell sideways) const
    {
        for (int step = -4; step <= 4; ++step) {
            if (m_draft.isWalk(cell + sideways * step))
                return false;
        }
        return isLawn(cell + sideways) && isLawn(cell - sideways);
    }

    void layLanes()
    {
        const int phase = m_dice[11].below({}, laneSpacing);
        for (const Facing side : sidesSeenFirst) {
            const Cell inward = wayOf(side) * -1;
            const Cell sideways{inward.y, inward.x};
            for (const Cell start : m_cells) {
                const std::int64_t line = (inward.x == 0 ? start.x : start.y) + phase;
                if (line % laneSpacing != 0 || !m_draft.isWalk(start - inward))
                    continue;
                int length = 0;
                while (isLawn(start + inward * length))
                    ++length;
                if (length < laneSpacing || !isFarFromStreets(start + inward * (length / 2), sideways))
                    continue;
                // A lane that leads nowhere stops short, so that a house can close it.
                const int paved = m_draft.isWalk(start + inward * length) ? length : length - 1;
                for (int step = 0; step < paved; ++step)
                    m_draft.lay(start + inward * step, Ground::Pavement);
            }
        }
    }

    /// Paths lead from the streets to a little square.
    void layWalks(Cell middle)
    {
        std::vector<Cell> walks;
        for (const Cell way : fourWays) {
            int length = 1;
            while (isLawn(middle + way * length))
                ++length;
            for (int step = 0; step < length && m_draft.isWalk(middle + way * length); ++step)
                walks.push_back(middle + way * step);
        }
        if (walks.empty())
            walks = m_draft.wayToPavement(middle, 4 * laneSpacing).value_or(walks);
        if (walks.empty() || !std::ranges::all_of(walks, [&](Cell cell) { return isLawn(cell); }))
            return;
        const bool hasSquare = isLawnAll(Rect::around(middle, 1));
        for (const Cell cell : walks)
            m_draft.lay(cell, Ground::Pavement);
        if (!hasSquare)
            return;
        forEachCell(Rect::around(middle, 1), [&](Cell cell) { m_draft.lay(cell, Ground::Pavement); });
        m_draft.build(middle, m_dice[12].pick({}, {Fountain, Bandstand, Bandstand, Statue}),
                      Facing::SouthWest);
    }

    void digPond(Cell middle)
    {
        const auto width = std::min<std::int64_t>(static_cast<std::int64_t>(m_bounds.width()) - 3, 8);
        const auto height = std::min<std::int64_t>(static_cast<std::int64_t>(m_bounds.height()) - 3, 7);
        std::vector<Cell> pond;
        for (const Cell cell : m_cells) {
            const Cell twice = (cell - middle) * 2;
            const bool isInside =
                squaredLength({twice.x * height, twice.y * width}) <= 3 * width * width * height * height / 2;
            if (isInside && isLawnAll(Rect::around(cell, 1)))
                pond.push_back(cell);
        }
        for (const Cell cell : pond)
            m_draft.lay(cell, Ground::Water);
        if (pond.size() >= 12)
            m_draft.build(middle, Boat, Facing::SouthEast);
    }

    void buildFarms()
    {
        constexpr std::int64_t farmSpacing = 12;
        std::vector<Cell> farms;
        forEachFront([&](Cell cell, Facing side) {
            const bool isApart = std::ranges::all_of(
                farms, [&](Cell other) { return stepsBetween(cell, other) > farmSpacing; });
            if (!isApart || !m_dice[1].percent(cell, isSeen(side) ? 22 : 5) ||
                !buildOnStreet(cell, side, Barn))
                return;
            farms.push_back(cell);
            const Cell along{std::abs(wayOf(side).y), std::abs(wayOf(side).x)};
            buildOnStreet(cell + along * (specOf(Barn).size.x + 1), side, House);
            if (const Cell mill = cell - along * 2; isLawn(mill) && m_dice[2].percent(cell, 45))
                m_draft.build(mill, Windmill, side);
        });
    }

    /// The land is cut into a patchwork of fields, orchards and meadows, with a strip of grass between them.
    void farm(Cell cell)
    {
        constexpr int depth = 6;
        const std::int64_t row = floorDivide(cell.y, depth);
        const int width = 6 + m_dice[3].below({0, row}, 3);
        const std::int64_t x = cell.x + m_dice[4].below({0, row}, width);
        const Cell patch{floorDivide(x, width), row};
        const bool isSide = x == patch.x * width;
        const bool isEnd = cell.y == row * depth;
        const bool isHemmed = std::ranges::any_of(eightWays, [&](Cell way) {
            return m_draft.hasWater(cell + way) || m_draft.hasBuilding(cell + way);
        });
        const int use = m_dice[5].below(patch, 100);
        if (isHemmed || isSide) {
            if (m_dice[6].percent(cell, 16))
                m_draft.build(cell, Tree);
        } else if (isEnd) {
            if (m_dice[7].percent(patch, 55))
                m_draft.build(cell, m_dice[8].pick(patch, {Hedge, Hedge, Fence}));
        } else if (use < 68) {
            m_draft.lay(cell, Ground::Field);
        } else if (use < 84) {
            if (cell.x % 2 == 0 && cell.y % 2 != 0)
                m_draft.build(
                    {cell, {.type = Tree, .variant = 1 + m_dice[9].below(patch, specOf(Tree).looks)}});
        } else if (m_dice[9].percent(cell, 12)) {
            m_draft.build(cell, m_dice[6].pick(cell, {Flowers, Flowers, Tree, Rock}));
        }
    }

    TownDraft& m_draft;
    std::span<const Cell> m_cells;
    Rect m_bounds;
    Dice m_dice;
    Grid<std::uint8_t> m_inside;
};

} // namespace

void fillDistrict(TownDraft& draft, std::span<const Cell> cells, Zone zone, Dice dice)
{
    using enum ObjectType;
    if (cells.empty())
        return;
    DistrictFiller filler(draft, cells, dice);
    switch (zone) {
    case Zone::Houses: filler.houses(); break;
    case Zone::Shops: filler.terraces({}, 0, {Shop, Shop, Shop, Shop, Cafe, House}); break;
    case Zone::Offices:
        filler.terraces({Office, Office, Office, Apartments}, 60, {Office, Office, Office, Shop, Cafe});
        break;
    case Zone::Flats: filler.terraces({Apartments}, 55, {House, House, House, House, Shop}); break;
    case Zone::Park: filler.park(); break;
    case Zone::Farmland: filler.farmland(); break;
    case Zone::Wood: filler.wood(); break;
    case Zone::Market: filler.square(Ground::Pavement, Statue, {Tent, Tent, Tent, Flowers}); break;
    case Zone::Square:
        filler.square(Ground::Pavement, Fountain, {Bench, Bench, Tree, Tree, Flowers, Lamp});
        break;
    case Zone::Fair: filler.square(Ground::Sand, Wheel, {Tent, Tent, Tent, Flag, Flag, Stage}); break;
    }
}

} // namespace gridcade::lemonade
