#pragma once

#include "core/life/analysis/free_ships.h"

namespace gridcade::life {

/// Settles and counts the ordinary soups of a search several times as fast as runUntilSettled(), and with the
/// same result. It gives up on any that is out of the ordinary.
class QuickCensus {
public:
    static bool suits(const Rule& rule);

    QuickCensus(const Rule& rule, ObjectSeparator& separator)
        : m_dish(rule), m_separator(separator), m_ships(m_dish, separator)
    {
    }

    /// Returns nothing if it gives up.
    std::optional<std::vector<PlacedObject>> objectsOf(std::span<const CellChange> soup,
                                                       const std::atomic<bool>& cancel);

private:
    std::optional<std::vector<PlacedObject>> separate(int window, const std::atomic<bool>& cancel);

    Dish m_dish;
    ObjectSeparator& m_separator;
    FreeShips m_ships;
    std::vector<Shape> m_clusters;
};

} // namespace gridcade::life
