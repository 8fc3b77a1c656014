#include "core/life/analysis/free_ships.h"

#include "core/life/analysis/clusters.h"

namespace gridcade::life {
namespace {

/// Nearly every ship that a soup makes is within these limits, and trying for more costs more than it saves.
constexpr int largestFreeShip = 20;
constexpr int longestPeriodTried = 4;

bool isNear(const Rect& area, const Plate& plate)
{
    // No change spreads faster than a cell in a generation.
    return !area.grown(FreeShips::interval + interactionRange).intersected(plate.area()).isEmpty();
}

/// Returns how far a ship goes in an interval.
Cell strideOf(const PlacedCluster& ship)
{
    return ship.cluster->shift * (FreeShips::interval / ship.cluster->period);
}

/// Returns whether any plate but the ship's own could reach it within the next interval.
bool isInReach(const PlacedCluster& ship, std::span<Plate* const> occupied, const Plate* own = nullptr)
{
    const Rect sweep = ship.cluster->sweep.moved(ship.offset);
    const Rect path = sweep.united(sweep.moved(strideOf(ship)));
    return std::ranges::any_of(occupied,
                               [&](const Plate* plate) { return plate != own && isNear(path, *plate); });
}

} // namespace

void FreeShips::takeIfFree(Plate& plate, std::span<Plate* const> occupied, const std::atomic<bool>& cancel)
{
    plate.listCells(m_cells);
    const Rect bounds = boundsOf(m_cells);
    // This spares examining the many small things that lie beside the chaos.
    if (std::ranges::any_of(occupied,
                            [&](const Plate* other) { return other != &plate && isNear(bounds, *other); }))
        return;
    const PlacedCluster ship{&m_separator.examine(m_cells, bounds.topLeft(), 0, longestPeriodTried, cancel),
                             bounds.topLeft()};
    if (!ship.moves() || interval % ship.cluster->period != 0 || isInReach(ship, occupied, &plate) ||
        std::ranges::any_of(m_ships, [&](const Ship& other) { return mayMeet(ship, other.placed); }))
        return;
    m_ships.push_back({ship, movedBy(m_cells, Cell{} - ship.offset)});
    m_dish.empty(plate);
}

void FreeShips::putBack(const Ship& ship)
{
    m_dish.add(movedBy(ship.shape, ship.placed.offset));
}

std::int64_t FreeShips::advance(const std::atomic<bool>& cancel)
{
    m_dish.advance(interval);
    const std::span<Plate* const> occupied = m_dish.occupiedPlates();
    std::int64_t population = 0;
    std::vector<Ship> inReach;
    std::erase_if(m_ships, [&](Ship& ship) {
        ship.placed.offset = ship.placed.offset + strideOf(ship.placed);
        population += std::ssize(ship.shape);
        if (!isInReach(ship.placed, occupied))
            return false;
        inReach.push_back(std::move(ship));
        return true;
    });
    for (Plate* plate : occupied) {
        population += plate->population;
        // A ship that is about to go back is on no occupied plate yet, so no other may leave just now.
        if (plate->changed != 0 && plate->population <= largestFreeShip && inReach.empty())
            takeIfFree(*plate, occupied, cancel);
    }
    for (const Ship& ship : inReach)
        putBack(ship);
    return population;
}

void FreeShips::returnAll()
{
    for (const Ship& ship : m_ships)
        putBack(ship);
    m_ships.clear();
}

} // namespace gridcade::life
