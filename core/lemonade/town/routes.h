#pragma once

#include "core/lemonade/town/town.h"

namespace gridcade::lemonade {

enum class Mover : std::uint8_t { Person, Car };

constexpr int edgeStepCost = 108;
constexpr int cornerStepCost = 208;

/// What it costs one kind of mover to enter each tile of a town.
class Terrain {
public:
    Terrain(const Town& town, Mover mover);

    /// Returns the factor on the cost of a step onto this tile, or 0 where the mover cannot go.
    int factor(Cell cell) const { return m_factors.valueOr(slotOf(cell), 0); }
    /// Tiles that a route joins have the same number; one that cannot be entered has 0.
    int region(Cell cell) const { return m_regions.valueOr(slotOf(cell), 0); }
    /// Closes a tile. People must be able to get round it, because the regions are not worked out again.
    void block(Cell cell)
    {
        m_factors[slotOf(cell)] = 0;
        m_regions[slotOf(cell)] = 0;
    }
    /// Makes an open tile so dear that a route goes round it if it can, and wades through if it must.
    void flood(Cell cell)
    {
        constexpr std::uint8_t wadingFactor = 40;
        if (factor(cell) != 0)
            m_factors[slotOf(cell)] = wadingFactor;
    }

private:
    friend class Router;
    /// The map is surrounded by closed tiles, as deep as any step reaches, so that a search never checks for
    /// the edge.
    static constexpr int border = 2;
    Cell slotOf(Cell cell) const { return toTile(m_layout, cell).slot() + Cell{border, border}; }

    Layout m_layout;
    Mover m_mover;
    Grid<std::uint8_t> m_factors;
    Grid<int> m_regions;
};

struct Route {
    enum class Status : std::uint8_t { Found, None, HitCap };

    Status status = Status::None;
    std::int64_t cost = 0;
    std::vector<Cell> steps; ///< The tiles in order, with both ends.
    int tilesSearched = 0;
};

/// Finds cheapest routes with A*. It keeps its working memory between searches, so that a short search in a
/// large town stays short.
class Router {
public:
    explicit Router(Terrain terrain);
    Router(const Town& town, Mover mover) : Router(Terrain(town, mover)) {}

    const Terrain& terrain() const { return m_terrain; }
    /// Both cells must be on the map. Gives up after searching `cap` tiles.
    Route find(Cell from, Cell to, int cap = INT32_MAX);

private:
    struct Visit {
        std::uint32_t cost = 0;
        std::uint32_t search = 0;
        std::uint8_t cameBy = 0;
    };
    struct Candidate {
        /// Orders candidates by the estimate of the whole route, and then by the cost so far from high to
        /// low.
        std::uint64_t rank;
        std::int16_t y;
        std::int16_t x;
        std::int32_t index;

        /// This is a total order, so that every standard library picks the same one of equally cheap routes.
        bool operator<(const Candidate& other) const
        {
            return std::tie(other.rank, other.y, other.x) < std::tie(rank, y, x);
        }
    };
    int indexOf(Cell cell) const;
    void reach(Cell cell, int index, std::uint32_t cost, std::size_t way, Cell goal);
    void reachNeighbours(const Candidate& from, Cell goal);
    std::vector<Cell> stepsTo(Cell from, Cell to) const;

    Terrain m_terrain;
    /// How far each of the eight ways leads in storage, from a cell whose x + y is even, or odd.
    std::array<std::array<int, eightWays.size()>, 2> m_offsets{};
    std::vector<Visit> m_visits;
    std::vector<Candidate> m_open;
    std::uint32_t m_search = 0;
};

} // namespace gridcade::lemonade
