#include "core/life/engines/dish.h"

#include "core/life/engines/chunk.h"

#include <bit>

namespace gridcade::life {
namespace {

/// Returns the place of the rim's top-left cell.
Cell rimCornerOf(const Plate& plate)
{
    return plate.area().grown(Plate::rim).topLeft();
}

bool hasChangedRim(const Plate& plate)
{
    unsigned changed = 0;
#pragma GCC unroll 8
    for (std::size_t way = 0; way < plate.neighbours.size(); ++way)
        changed |= plate.neighbours[way]->changed & 1U << opposite(way);
    return changed != 0;
}

} // namespace

void Plate::listCells(std::vector<CellChange>& cells) const
{
    cells.clear();
    const Cell corner = rimCornerOf(*this);
    for (int y = rim; y < rim + side; ++y) {
        for (std::uint64_t row = rows()[wordOf(y)]; row != 0; row &= row - 1)
            cells.push_back({corner + Cell{std::countr_zero(row), y}, 1});
    }
}

Plate& Dish::plateAt(Cell at)
{
    Plate*& known = m_places[at];
    if (known)
        return *known;
    if (m_used == m_plates.size())
        m_plates.push_back(std::make_unique<Plate>());
    known = m_plates[m_used].get();
    ++m_used;
    Plate& plate = *known;
    plate = {.at = at};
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

inline void Dish::wakeAround(Plate& plate)
{
    for (unsigned ways = (plate.touched | plate.touchedBefore) & 0xFF; ways != 0; ways &= ways - 1) {
        const int way = std::countr_zero(ways);
        Plate& neighbour = *plate.neighbours[way];
        if (&neighbour == &m_blank)
            list(plateAt(plate.at + eightWays[way]));
        else if (!neighbour.isListed && hasChangedRim(neighbour))
            list(neighbour);
    }
}

void Dish::disturb(Plate& plate)
{
    plate.changed = ~0U;
    plate.isCounted = false;
    list(plate);
}

void Dish::clear()
{
    m_used = 0;
    m_places.clear();
    m_listed.clear();
}

void Dish::add(std::span<const CellChange> cells)
{
    Plate* plate = nullptr;
    for (const CellChange& cell : cells) {
        if (!plate || !plate->area().contains(cell.at)) {
            plate = &plateAt(floorDivide(cell.at - m_blank.area().topLeft(), Plate::side));
            disturb(*plate);
        }
        const Cell within = cell.at - rimCornerOf(*plate);
        plate->buffers[plate->current][Plate::wordOf(static_cast<int>(within.y))] |= std::uint64_t{1}
                                                                                     << within.x;
    }
}

void Dish::empty(Plate& plate)
{
    plate.buffers[plate.current] = {};
    disturb(plate);
}

void Dish::computeStride()
{
    for (std::size_t done = 0; done < m_listed.size();) {
        const std::size_t listed = m_listed.size();
        runPlates(std::span(m_listed).subspan(done), m_rule);
        for (; done < listed; ++done)
            wakeAround(*m_listed[done]);
    }
}

void Dish::finishStride()
{
    std::size_t kept = 0;
    for (Plate* plate : m_listed) {
        plate->current ^= 1;
        plate->changed = plate->changing;
        plate->isListed = plate->changed != 0;
        plate->isCounted = false;
        m_listed[kept] = plate;
        kept += plate->isListed ? 1 : 0;
    }
    m_listed.resize(kept);
}

void Dish::advance(int generations)
{
    for (int done = 0; done < generations && !m_listed.empty(); done += stride) {
        computeStride();
        finishStride();
    }
}

std::span<Plate* const> Dish::occupiedPlates()
{
    m_occupied.resize(m_used);
    std::size_t kept = 0;
    for (const auto& plate : std::span(m_plates).first(m_used)) {
        if (!std::exchange(plate->isCounted, true))
            plate->population = countCells(plate->rows());
        m_occupied[kept] = plate.get();
        kept += plate->population > 0 ? 1 : 0;
    }
    return std::span(m_occupied).first(kept);
}

std::span<const Dish::Exposure> Dish::expose(int generations)
{
    occupiedPlates();
    m_exposures.clear();
    std::vector<std::size_t> numbers;
    for (int done = 0; done < generations; done += stride) {
        computeStride();
        numbers.resize(m_used);
        for (std::size_t index = 0; index < m_used; ++index) {
            const Plate& plate = *m_plates[index];
            // A plate that sleeps adds nothing after the first stride, and one with no cells at either end of
            // a stride has had some only if they came over its edge.
            if (!plate.isListed && (done > 0 || (plate.population == 0 && plate.touched == 0)))
                continue;
            if (numbers[index] == 0) {
                m_exposures.push_back({.cells = plate.rows(), .corner = rimCornerOf(plate)});
                numbers[index] = m_exposures.size();
            }
            addToEnvelope(plate, m_rule, std::min(stride, generations - done),
                          m_exposures[numbers[index] - 1].envelope);
        }
        finishStride();
    }
    return m_exposures;
}

} // namespace gridcade::life
