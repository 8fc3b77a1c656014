#pragma once

#include "core/lemonade/town.h"

namespace gridcade::lemonade {

enum class Mover : std::uint8_t { Person, Car };

constexpr int edgeStepCost = 108;
constexpr int cornerStepCost = 208;

/// What it costs one kind of mover to enter each tile of a town.
class Terrain {
public:
    Terrain(const Town& town, Mover mover);

    /// 0 where the mover cannot go.
    int factor(Cell cell) const { return m_factors.valueOr(slotOf(cell), 0); }
    /// The cost of a step one of the eight ways; 0 if it is not allowed.
    int stepCost(Cell from, Cell way) const;
    /// Tiles that a route joins have the same number; one that cannot be entered has 0.
    int region(Cell cell) const { return m_regions.valueOr(slotOf(cell), 0); }
    /// For a tile that people can get round, so that the regions stay as they are.
    void block(Cell cell)
    {
        m_factors[slotOf(cell)] = 0;
        m_regions[slotOf(cell)] = 0;
    }

private:
    friend class Router;
    Cell slotOf(Cell cell) const { return toTile(m_layout, cell).slot(); }

    Layout m_layout;
    Mover m_mover;
    Grid<std::uint8_t> m_factors;
    Grid<int> m_regions;
};

struct Route {
    enum class Status : std::uint8_t { Found, None, HitCap };

    Status status = Status::None;
    std::int64_t cost = 0;
    std::vector<Cell> steps; ///< Both ends included.
    int tilesSearched = 0;
};

/// A*. Keeps its working memory, so that a short search in a large town stays short.
class Router {
public:
    explicit Router(Terrain terrain);
    Router(const Town& town, Mover mover) : Router(Terrain(town, mover)) {}

    const Terrain& terrain() const { return m_terrain; }
    /// Both cells must be on the map. Gives up after searching `cap` tiles.
    Route find(Cell from, Cell to, int cap = INT32_MAX);

private:
    struct Visit {
        std::int64_t cost = 0;
        std::uint32_t search = 0;
        std::uint8_t cameBy = 0;
    };
    Visit& visit(Cell cell) { return m_visits[m_terrain.slotOf(cell)]; }
    std::vector<Cell> stepsTo(Cell from, Cell to);

    Terrain m_terrain;
    Grid<Visit> m_visits;
    std::uint32_t m_search = 0;
};

} // namespace gridcade::lemonade
