#pragma once

#include "core/lemonade/town/town.h"

namespace gridcade::app {

/// Returns the plot of farmland that a cell belongs to. One crop grows on each plot.
Cell plotOf(Cell cell);

/// The country past a town's playable edge, which is only ever looked at. Roads, paths and railways run
/// straight on, rivers and coasts wind on, and the rest is meadow, fields and woods. It copies what it needs
/// of the town's edge.
class Surroundings {
public:
    Surroundings() = default;
    explicit Surroundings(const lemonade::Town& town);

    /// The cell must be off the map.
    lemonade::Ground groundAt(Cell cell) const;
    /// Returns what stands on a cell that is off the map.
    std::optional<lemonade::TownObject> sceneryAt(Cell cell) const;

    bool operator==(const Surroundings&) const = default;

private:
    /// The last tile of one row or column of the lattice.
    struct LineEnd {
        Cell cell;
        lemonade::Ground ground = lemonade::Ground::Grass;
        /// This is what leaves town here, and for how many tiles it goes on.
        lemonade::Ground leaving = lemonade::Ground::Grass;
        std::int64_t length = 0;

        bool operator==(const LineEnd&) const = default;
    };

    /// Turns a cell to the axes in which the map is an upright rectangle.
    Cell upright(Cell cell) const;
    std::int64_t distanceOf(Cell cell) const;
    void readRims(const lemonade::Town& town);
    void readLineEnds(const lemonade::Town& town, std::size_t way);
    void addPavements(std::size_t way);
    void stopAtTheSea(LineEnd& end, Cell way) const;
    /// Returns the end of the cell's row or column, if the cell lies beyond it in fourWays[way].
    const LineEnd* endBehind(Cell cell, std::size_t way) const;
    lemonade::Ground natureAt(Cell cell) const;
    lemonade::Ground countryAt(Cell cell) const;
    std::optional<lemonade::Facing> wayToStreet(Cell cell) const;

    bool m_isZigzag = true;
    /// The map in upright axes, and the part of the lattice that holds it.
    Rect m_map;
    Rect m_lattice;
    /// Both are in the order of fourWays. A rim has the natural ground along one side of m_map.
    std::array<std::vector<lemonade::Ground>, 4> m_rims;
    std::array<std::vector<LineEnd>, 4> m_ends;
};

} // namespace gridcade::app
