#include "core/lemonade/town/routes.h"

namespace gridcade::lemonade {
namespace {

// These are the factors on a step's cost, in Ground's order. Zero closes a tile.
constexpr std::array<std::uint8_t, 7> personFactors{2, 1, 5, 1, 3, 12, 0};
constexpr std::array<std::uint8_t, 7> carFactors{0, 0, 1, 1, 0, 0, 0};

std::int64_t leastCost(Cell from, Cell to)
{
    const std::int64_t across = std::abs(to.x - from.x);
    const std::int64_t down = std::abs(to.y - from.y);
    return cornerStepCost * std::min(across, down) + edgeStepCost * std::abs(across - down);
}

} // namespace

Terrain::Terrain(const Town& town, Mover mover)
    : m_layout(town.layout), m_mover(mover),
      m_factors(town.ground.width() + 2 * border, town.ground.height() + 2 * border),
      m_regions(m_factors.width(), m_factors.height())
{
    const auto& factors = mover == Mover::Person ? personFactors : carFactors;
    town.ground.forEach([&](Cell slot, Ground ground) {
        m_factors[slot + Cell{border, border}] = factors[static_cast<std::size_t>(ground)];
    });
    for (const auto& [cell, object] : town.objects)
        m_factors[slotOf(cell)] = 0;

    // A corner step needs both tiles beside it, so edge steps alone reach all that routes do.
    int regions = 0;
    std::vector<Cell> open;
    const auto reach = [&](Cell cell) {
        if (factor(cell) != 0 && region(cell) == 0) {
            m_regions[slotOf(cell)] = regions;
            open.push_back(cell);
        }
    };
    town.ground.forEach([&](Cell slot, Ground) {
        ++regions;
        reach(town.cellOf(slot));
        while (!open.empty()) {
            const Cell cell = open.back();
            open.pop_back();
            for (const Cell way : fourWays)
                reach(cell + way);
        }
    });
}

Router::Router(Terrain terrain) : m_terrain(std::move(terrain)), m_visits(m_terrain.m_factors.values().size())
{
    for (std::size_t parity = 0; parity < m_offsets.size(); ++parity) {
        const Cell cell{static_cast<std::int64_t>(parity), 0};
        std::ranges::transform(eightWays, m_offsets[parity].begin(),
                               [&](Cell way) { return indexOf(cell + way) - indexOf(cell); });
    }
}

int Router::indexOf(Cell cell) const
{
    const Cell slot = m_terrain.slotOf(cell);
    return static_cast<int>(slot.y * m_terrain.m_factors.width() + slot.x);
}

void Router::reach(Cell cell, int index, std::uint32_t cost, std::size_t way, Cell goal)
{
    m_visits[index] = {cost, m_search, static_cast<std::uint8_t>(way)};
    const auto estimate = static_cast<std::uint64_t>(cost + leastCost(cell, goal));
    m_open.push_back({estimate << 32 | ~cost, static_cast<std::int16_t>(cell.y),
                      static_cast<std::int16_t>(cell.x), index});
    std::push_heap(m_open.begin(), m_open.end());
}

void Router::reachNeighbours(const Candidate& from, Cell goal)
{
    const auto& offsets = m_offsets[(from.x + from.y) & 1];
    std::array<std::uint32_t, eightWays.size()> factors{};
    std::ranges::transform(offsets, factors.begin(),
                           [&](int offset) { return m_terrain.m_factors.values()[from.index + offset]; });
    // Every second way is across a corner, and lies between the two edges that it needs.
    for (std::size_t way = 0; way < eightWays.size(); way += m_terrain.m_mover == Mover::Car ? 2 : 1) {
        const bool isCorner = way % 2 == 1;
        if (factors[way] == 0 || (isCorner && (factors[way - 1] == 0 || factors[(way + 1) % 8] == 0)))
            continue;
        const int index = from.index + offsets[way];
        const std::uint32_t cost =
            m_visits[from.index].cost + factors[way] * (isCorner ? cornerStepCost : edgeStepCost);
        if (m_visits[index].search != m_search || cost < m_visits[index].cost)
            reach(Cell{from.x, from.y} + eightWays[way], index, cost, way, goal);
    }
}

Route Router::find(Cell from, Cell to, int cap)
{
    const auto leadsThere = [&](Cell way) { return m_terrain.region(from + way) == m_terrain.region(to); };
    if (from != to && (m_terrain.region(to) == 0 || std::ranges::none_of(fourWays, leadsThere)))
        return {};

    Route route;
    ++m_search;
    m_open.clear();
    reach(from, indexOf(from), 0, 0, to);
    while (!m_open.empty()) {
        std::pop_heap(m_open.begin(), m_open.end());
        const Candidate best = m_open.back();
        m_open.pop_back();
        const auto cost = ~static_cast<std::uint32_t>(best.rank);
        if (cost > m_visits[best.index].cost)
            continue;
        if (Cell{best.x, best.y} == to)
            return {Route::Status::Found, cost, stepsTo(from, to), route.tilesSearched};
        if (route.tilesSearched == cap)
            return {.status = Route::Status::HitCap, .tilesSearched = cap};
        ++route.tilesSearched;
        reachNeighbours(best, to);
    }
    return route;
}

std::vector<Cell> Router::stepsTo(Cell from, Cell to) const
{
    std::vector<Cell> steps{to};
    while (steps.back() != from)
        steps.push_back(steps.back() - eightWays[m_visits[indexOf(steps.back())].cameBy]);
    std::ranges::reverse(steps);
    return steps;
}

} // namespace gridcade::lemonade
