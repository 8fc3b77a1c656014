#pragma once

#include "core/lemonade/day/motion.h"
#include "core/lemonade/town/routes.h"

#include <functional>

namespace gridcade::lemonade {

/// People in line keep a gap, so only every second spot on the way to the counter is a place to wait.
constexpr int stepsBetweenPlaces = 2;

/// The way to the stand from every spot near it, shared by all who go there.
class ApproachField {
public:
    /// `door` is the open tile beside the stand where customers are served.
    ApproachField(const Town& town, const Terrain& terrain, Cell stand, Cell door);

    Cell stand() const { return m_stand; }
    Spot counter() const { return m_counter; }
    /// Returns the steps from the middle of a tile, or INT32_MAX if the field does not reach it.
    int stepsFromTile(Cell tile) const;
    bool contains(Spot spot) const { return m_entries.contains(spot - m_corner) && entry(spot).steps >= 0; }

    // These take spots that the field contains.
    /// Returns the steps that remain to the counter, which is also a place in line.
    int steps(Spot spot) const { return entry(spot).steps; }
    /// Nobody may wait on a road, on rails, or in the gap between two places.
    bool allowsWaiting(Spot spot) const { return entry(spot).allowsWaiting; }
    /// Returns the spot one step nearer to the counter. The counter leads to itself.
    Spot ahead(Spot spot) const { return entry(spot).ahead; }
    /// Returns the next spot on the way to the counter on which one may wait.
    Spot nextPlace(Spot spot) const;
    /// Returns the spots to cross, up to and including the next on which one may wait. There are none at the
    /// counter.
    std::vector<Spot> stepsAhead(Spot spot) const;
    /// Returns the shortest way from `from` that ends on a `wanted` spot, or an empty way if there is none.
    std::vector<Spot> wayToNearest(Spot from, const std::function<bool(Spot)>& wanted) const;

private:
    struct Entry {
        int cost = INT32_MAX;
        int steps = -1;
        Spot ahead;
        bool allowsWaiting = false;
    };
    const Entry& entry(Spot spot) const { return m_entries[spot - m_corner]; }

    Cell m_stand;
    Spot m_counter;
    Spot m_corner;
    Grid<Entry> m_entries;
};

} // namespace gridcade::lemonade
