#include "core/life/engines/dish.h"

#include "core/life/engines/chunk.h"

#include <bit>

namespace gridcade::life {

Plate& Dish::plateAt(Cell at)
{
    Plate*& known = m_places[at];
    if (known)
        return *known;
    if (m_used == m_plates.size())
        m_plates.emplace_back();
    known = &m_plates[m_used];
    ++m_used;
    Plate& plate = *known;
    plate.rows = {};
    plate.at = at;
    plate.population = 0;
    plate.isListed = false;
    for (std::size_t way = 0; way < eightWays.size(); ++way) {
        const auto found = m_places.find(at + eightWays[way]);
        plate.neighbours[way] = found == m_places.end() ? &m_blank : found->second;
        if (found != m_places.end())
            found->second->neighbours[opposite(way)] = &plate;
    }
    return plate;
}

inline void Dish::list(Plate& plate)
{
    if (!std::exchange(plate.isListed, true))
        m_listed.push_back(&plate);
}

void Dish::wakeAround(Plate& plate)
{
    if (plate.woken == 0)
        return;
    plate.isCounted = false;
    list(plate);
    for (unsigned ways = plate.woken & 0xFF; ways != 0; ways &= ways - 1) {
        const int way = std::countr_zero(ways);
        list(plate.neighbours[way] == &m_blank ? plateAt(plate.at + eightWays[way]) : *plate.neighbours[way]);
    }
}

void Dish::fill(std::span<const CellChange> cells)
{
    m_used = 0;
    m_places.clear();
    m_listed.clear();
    Plate* plate = nullptr;
    for (const CellChange& cell : cells) {
        // The origin goes in the middle of a plate, where a small pattern wakes no other.
        const Cell place = cell.at + Cell{Plate::side / 2, Plate::side / 2};
        if (const Cell at = floorDivide(place, Plate::side); !plate || plate->at != at) {
            const bool isNew = !m_places.contains(at);
            plate = &plateAt(at);
            plate->woken = isNew ? 1U << Itself : plate->woken;
        }
        const Cell within = place - plate->at * Plate::side;
        plate->rows[Plate::wordOf(static_cast<int>(within.y) + Plate::rim)] |= std::uint64_t{1}
                                                                               << (within.x + Plate::rim);
        if (!Rect{0, 0, Plate::side - 1, Plate::side - 1}.grown(-Plate::rim).contains(within))
            plate->woken |= 0xFF;
    }
    for (std::size_t index = 0, filled = m_used; index < filled; ++index)
        wakeAround(m_plates[index]);
}

void Dish::advance(int generations)
{
    for (int done = 0; done < generations && !m_listed.empty(); done += stride) {
        std::swap(m_running, m_listed);
        m_listed.clear();
        runPlates(m_running, m_rule);
        for (Plate* plate : m_running)
            plate->isListed = false;
        for (Plate* plate : m_running)
            wakeAround(*plate);
    }
}

std::int64_t Dish::population()
{
    std::int64_t total = 0;
    for (std::size_t index = 0; index < m_used; ++index) {
        Plate& plate = m_plates[index];
        if (!std::exchange(plate.isCounted, true))
            plate.population = countCells(plate.rows);
        total += plate.population;
    }
    return total;
}

void Dish::forEachPlate(int generations, const std::function<void(const Plate&, const Plate::Rows&)>& visit)
{
    // Only a plate that has cells, or is next to one that has, can have an envelope.
    const auto hasCells = [](const Plate* plate) { return plate->population > 0; };
    if (population() == 0)
        return;
    alignas(64) Plate::Rows envelope;
    for (std::size_t index = 0; index < m_used; ++index) {
        const Plate& plate = m_plates[index];
        if (!hasCells(&plate) && std::ranges::none_of(plate.neighbours, hasCells))
            continue;
        findEnvelope(plate, m_rule, generations, envelope);
        visit(plate, envelope);
    }
}

} // namespace gridcade::life
