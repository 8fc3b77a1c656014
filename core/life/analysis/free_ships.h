#pragma once

#include "core/life/analysis/separator.h"
#include "core/life/engines/dish.h"

namespace gridcade::life {

/// Keeps spaceships out of a dish while nothing can reach them, and moves them by arithmetic. Gliders that
/// have escaped would otherwise be half of a search's work.
class FreeShips {
public:
    /// The dish runs this many generations at a time. Only ships whose period divides it are taken out.
    static constexpr int interval = 24;

    FreeShips(Dish& dish, ObjectSeparator& separator) : m_dish(dish), m_separator(separator) {}

    /// Advances the dish and the ships by an interval, and returns the population of them all.
    std::int64_t advance(const std::atomic<bool>& cancel);
    /// Puts every ship back in the dish, which must be done before objects are separated.
    void returnAll();
    void clear() { m_ships.clear(); }

private:
    struct Ship {
        PlacedCluster placed;
        /// Its top-left is at (0, 0).
        Shape shape;
    };

    void takeIfFree(Plate& plate, std::span<Plate* const> occupied, const std::atomic<bool>& cancel);
    void putBack(const Ship& ship);

    Dish& m_dish;
    ObjectSeparator& m_separator;
    std::vector<Ship> m_ships;
    Shape m_cells;
};

} // namespace gridcade::life
