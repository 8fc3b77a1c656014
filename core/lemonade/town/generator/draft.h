#pragma once

#include "core/lemonade/town/town.h"

namespace gridcade::lemonade {

/// Turns a seed and a cell into numbers. A cell's number does not depend on what else was asked, so a
/// district stays as it is while its area is dragged larger.
class Dice {
public:
    explicit Dice(std::uint64_t seed) : m_seed(mixBits(seed + 0x9E3779B97F4A7C15)) {}

    /// Returns dice whose numbers are unrelated to these.
    Dice operator[](std::uint64_t stream) const { return Dice(m_seed + stream); }

    int below(Cell cell, int count) const
    {
        const std::uint64_t bits = mixBits(mixBits(m_seed + static_cast<std::uint64_t>(cell.x)) +
                                           static_cast<std::uint64_t>(cell.y));
        return static_cast<int>(bits % static_cast<std::uint64_t>(count));
    }
    bool percent(Cell cell, int chance) const { return below(cell, 100) < chance; }
    template <typename T>
    T pick(Cell cell, std::initializer_list<T> list) const
    {
        return list.begin()[below(cell, static_cast<int>(list.size()))];
    }

private:
    std::uint64_t m_seed;
};

/// An object and its anchor.
struct Lot {
    Cell anchor;
    TownObject object;

    Rect cells() const { return object.cellsFrom(anchor); }
};

/// These are the sides of a cell, with the two that the viewer sees first.
constexpr std::array<Facing, 4> sidesSeenFirst{Facing::SouthWest, Facing::SouthEast, Facing::NorthEast,
                                               Facing::NorthWest};

constexpr bool isSeen(Facing side)
{
    return side == Facing::SouthWest || side == Facing::SouthEast;
}

Facing facingOf(Cell way);
/// Returns the smallest rectangle that holds the cells, of which there must be some.
Rect boundsOf(std::span<const Cell> cells);

template <typename Test>
bool allCells(const Rect& cells, const Test& test)
{
    for (Cell cell = cells.topLeft(); cell.y <= cells.bottom; ++cell.y) {
        for (cell.x = cells.left; cell.x <= cells.right; ++cell.x) {
            if (!test(cell))
                return false;
        }
    }
    return true;
}

/// Work in progress on an area of a town. It sees a little past the area, but changes nothing outside it and
/// nothing under an object, and it keeps the way to every door open. Any cell may be asked about.
class TownDraft {
public:
    /// The area must not be empty, and the town must outlive the draft.
    TownDraft(const Town& town, std::span<const Cell> area);

    const Rect& bounds() const { return m_bounds; }
    bool isOnMap(Cell cell) const { return tileAt(cell).isOnMap; }
    bool owns(Cell cell) const { return tileAt(cell).isOwned; }
    /// Off the map it is grass.
    Ground groundAt(Cell cell) const { return tileAt(cell).ground; }
    bool hasWater(Cell cell) const { return specOf(groundAt(cell)).hasWater; }
    bool isTaken(Cell cell) const { return tileAt(cell).isTaken; }
    bool hasBuilding(Cell cell) const { return tileAt(cell).isBuilding; }
    /// Returns whether something may be put on the cell.
    bool isFree(Cell cell) const { return owns(cell) && !isTaken(cell) && !tileAt(cell).staysOpen; }
    bool isLawn(Cell cell) const { return isFree(cell) && groundAt(cell) == Ground::Grass; }
    /// Returns whether the cell is open pavement, on which a door may open.
    bool isWalk(Cell cell) const { return groundAt(cell) == Ground::Pavement && !isTaken(cell); }
    /// Returns a side of the cell that has open pavement, by preference one that the viewer sees.
    std::optional<Facing> streetSide(Cell cell) const;

    /// Returns the shortest way over dry land from a cell to the pavement, without the pavement itself.
    std::optional<std::vector<Cell>> wayToPavement(Cell from, int mostSteps) const;
    /// Returns the plot of an object whose front starts at `corner`, if all of it is lawn.
    std::optional<Lot> plotAt(Cell corner, Facing side, ObjectType type, Footprint size) const;
    /// Does the same, but only if there is pavement all along the front.
    std::optional<Lot> plotOnStreet(Cell corner, Facing side, ObjectType type, Footprint size) const;

    void lay(Cell cell, Ground ground);
    /// Lays the ground as the brush does, with bridges and level crossings.
    void paint(Cell cell, Ground brush) { lay(cell, paintedOver(brush, groundAt(cell))); }
    void keepOpen(Cell cell);
    /// Allows only low things, such as flowers, on these cells.
    void keepLow(const Rect& cells);
    /// Keeps room round a stand or a pitch, and allows nothing in front of it that would hide it.
    void keepInView(Cell site);
    /// These two do nothing unless all the cells are free.
    bool build(const Lot& plot);
    bool build(Cell cell, ObjectType type, std::optional<Facing> facing = {});
    void label(Cell cell, const QString& text);

    /// Returns the cells whose ground differs from the town's.
    std::vector<std::pair<Cell, Ground>> newGround() const;
    const std::vector<Lot>& newObjects() const { return m_plots; }
    void applyTo(Town& town) const;

private:
    struct Tile {
        Ground ground = Ground::Grass;
        bool isOnMap : 1 = false;
        bool isOwned : 1 = false;
        bool isTaken : 1 = false;
        bool isBuilding : 1 = false;
        bool staysOpen : 1 = false;
        bool staysLow : 1 = false;
    };
    static constexpr int margin = 8;

    Tile tileAt(Cell cell) const { return m_tiles.valueOr(cell - m_origin, {}); }
    /// Returns null for a cell that is too far from the area to matter.
    Tile* find(Cell cell) { return m_tiles.contains(cell - m_origin) ? &m_tiles[cell - m_origin] : nullptr; }
    void take(const Rect& cells, bool isBuilding);
    void noteObjects();

    const Town& m_town;
    Rect m_bounds;
    Cell m_origin;
    Grid<Tile> m_tiles;
    std::vector<Lot> m_plots;
    std::map<Cell, TownLabel> m_labels;
};

} // namespace gridcade::lemonade
