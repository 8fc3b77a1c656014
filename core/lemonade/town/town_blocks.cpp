#include "core/lemonade/town/town_blocks.h"

namespace gridcade::lemonade {
namespace {

class Furnisher {
    using enum ObjectType;

public:
    Furnisher(Town& town, const Rect& land, Random& random)
        : m_town(town), m_land(land), m_middle(floorDivide(land.topLeft() + land.bottomRight(), 2)),
          m_random(random)
    {
    }

    void homes()
    {
        const ObjectType border = m_random.pick(std::array{Hedge, Fence, Flowers});
        forEachFront([&](Cell cell, Facing side) {
            if (!hasBeside(cell, House) && m_random.percent(75))
                build(m_town, cell, House, side);
            else if (m_random.percent(border == Flowers ? 30 : 15))
                build(m_town, cell, Flowers);
        });
        // The back gardens meet in the middle.
        if (border != Flowers) {
            for (std::int64_t x = m_land.left + 1; x < m_land.right && m_land.height() > 4; ++x)
                build(m_town, {x, m_middle.y}, border);
        }
        plantTrees(26);
    }

    /// Buildings stand shoulder to shoulder on the two sides that the viewer sees.
    void terrace(ObjectType usual)
    {
        forEachFront([&](Cell cell, Facing side) {
            const bool isSeen = side == Facing::SouthEast || side == Facing::SouthWest;
            if (isSeen && m_random.percent(80))
                build(m_town, cell, usualOrShop(usual), side);
            else if (isSeen)
                build(m_town, cell, m_random.pick(std::array{Lamp, Bench, Flowers}), side);
            else if (!hasBeside(cell, Office) && !hasBeside(cell, House) && m_random.percent(70))
                build(m_town, cell, usual == Shop ? House : Office, side);
        });
        plantTrees(30);
    }

    void school()
    {
        forEachCell({m_middle.x - 1, m_middle.y, m_middle.x + 1, m_middle.y + 1},
                    [&](Cell cell) { lay(m_town, cell, Ground::Pavement); });
        for (std::int64_t y = m_middle.y; y <= m_land.bottom; ++y)
            lay(m_town, {m_middle.x, y}, Ground::Pavement);
        build(m_town, m_middle + Cell{0, -1}, School, Facing::SouthWest);
        build(m_town, m_middle + Cell{-1, -1}, Flag);
        build(m_town, m_middle + Cell{1, -1}, Flowers);
        build(m_town, m_middle + Cell{-1, 1}, Playground);
        forEachCell(m_land, [&](Cell cell) {
            if (isLawn(cell) && (cell.x == m_land.right || cell.y == m_land.bottom))
                build(m_town, cell, Fence);
        });
        plantTrees(35);
    }

    /// Two paths cross at a little square.
    void park()
    {
        forEachCell(m_land, [&](Cell cell) {
            if (cell.x == m_middle.x || cell.y == m_middle.y || stepsBetween(cell, m_middle) <= 1)
                lay(m_town, cell, Ground::Pavement);
        });
        build(m_town, m_middle, m_random.pick(std::array{Fountain, Fountain, Bandstand, Statue}));
        forEachFront([&](Cell cell, Facing side) {
            if (m_random.percent(35))
                build(m_town, cell,
                      m_random.pick(std::array{Bench, Bench, Flowers, Flowers, Lamp, Playground}), side);
        });
        plantTrees(50);
    }

    void pond()
    {
        const auto width = static_cast<std::int64_t>(m_land.width()) - 1;
        const auto height = static_cast<std::int64_t>(m_land.height()) - 1;
        forEachCell(m_land, [&](Cell cell) {
            const Cell twice = cell * 2 - m_land.topLeft() - m_land.bottomRight();
            if (squaredLength({twice.x * height, twice.y * width}) < width * width * height * height)
                lay(m_town, cell, Ground::Water);
        });
        if (m_random.percent(50))
            build(m_town, m_middle, Boat);
        forEachFront([&](Cell cell, Facing side) {
            if (m_random.percent(30))
                build(m_town, cell, m_random.pick(std::array{Bench, Flowers, Flowers, Rock}), side);
        });
        plantTrees(22);
    }

    void fair()
    {
        forEachCell({m_land.left + 1, m_land.top + 1, m_land.right, m_land.bottom},
                    [&](Cell cell) { lay(m_town, cell, Ground::Sand); });
        build(m_town, m_middle, m_random.pick(std::array{Wheel, Wheel, Stage}), Facing::SouthWest);
        forEachCell(m_land, [&](Cell cell) {
            if (isLawn(cell))
                build(m_town, cell, (cell.x + cell.y) % 2 == 0 ? Tent : Flag,
                      cell.x == m_land.left ? Facing::SouthEast : Facing::SouthWest);
        });
    }

    void plantTrees(int percent)
    {
        forEachCell(m_land, [&](Cell cell) {
            if (isLawn(cell) && m_random.percent(percent))
                build(m_town, cell, Tree);
        });
    }

private:
    ObjectType usualOrShop(ObjectType usual)
    {
        const int usualPercent = usual == Shop ? 100 : 55;
        const bool isUsual = m_random.percent(usualPercent);
        return isUsual ? usual : Shop;
    }

    bool isLawn(Cell cell) const { return m_town.contains(cell) && m_town.groundAt(cell) == Ground::Grass; }

    bool hasBeside(Cell cell, ObjectType type) const
    {
        return std::ranges::any_of(fourWays, [&](Cell way) {
            const TownObject* next = m_town.objectAt(cell + way);
            return next && next->type == type;
        });
    }

    /// Visits each piece of lawn that lies beside pavement, with the side on which the pavement is.
    void forEachFront(const std::function<void(Cell, Facing)>& visit) const
    {
        forEachCell(m_land, [&](Cell cell) {
            if (!isLawn(cell))
                return;
            if (const auto side = pavementSide(m_town, cell))
                visit(cell, *side);
        });
    }

    Town& m_town;
    Rect m_land;
    Cell m_middle;
    Random& m_random;
};

} // namespace

void lay(Town& town, Cell cell, Ground ground)
{
    if (town.contains(cell))
        town.ground[town.slotOf(cell)] = ground;
}

void build(Town& town, Cell cell, ObjectType type, std::optional<Facing> facing)
{
    const bool hasFront = specOf(type).hasFront;
    if (town.contains(cell))
        town.objects.try_emplace(cell, TownObject{type, hasFront ? facing : std::nullopt});
}

std::optional<Facing> pavementSide(const Town& town, Cell cell)
{
    for (const Facing side : {Facing::SouthWest, Facing::SouthEast, Facing::NorthEast, Facing::NorthWest}) {
        const Cell next = cell + wayOf(side);
        if (town.contains(next) && town.groundAt(next) == Ground::Pavement && !town.objectAt(next))
            return side;
    }
    return std::nullopt;
}

void furnish(Town& town, const Block& block, Random& random)
{
    Furnisher furnisher(town, block.land, random);
    switch (block.use) {
    case BlockUse::Homes: furnisher.homes(); break;
    case BlockUse::Shops: furnisher.terrace(ObjectType::Shop); break;
    case BlockUse::Offices: furnisher.terrace(ObjectType::Office); break;
    case BlockUse::School: furnisher.school(); break;
    case BlockUse::Park: furnisher.park(); break;
    case BlockUse::Pond: furnisher.pond(); break;
    case BlockUse::Fair: furnisher.fair(); break;
    case BlockUse::Wood: furnisher.plantTrees(50); break;
    }
}

} // namespace gridcade::lemonade
