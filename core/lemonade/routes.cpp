#include "core/lemonade/routes.h"

#include <queue>

namespace gridcade::lemonade {
namespace {

// In Ground's order.
constexpr std::array<std::uint8_t, 7> personFactors{2, 1, 5, 1, 3, 12, 0};
constexpr std::array<std::uint8_t, 7> carFactors{0, 0, 1, 1, 0, 0, 0};

std::int64_t leastCost(Cell from, Cell to)
{
    const std::int64_t across = std::abs(to.x - from.x);
    const std::int64_t down = std::abs(to.y - from.y);
    return cornerStepCost * std::min(across, down) + edgeStepCost * std::abs(across - down);
}

struct Candidate {
    std::int64_t estimate;
    std::int64_t cost;
    Cell cell;

    /// A total order, so that every standard library picks the same one of equally cheap routes.
    bool operator<(const Candidate& other) const
    {
        return std::tie(other.estimate, cost, cell.y, cell.x) <
               std::tie(estimate, other.cost, other.cell.y, other.cell.x);
    }
};

} // namespace

Terrain::Terrain(const Town& town, Mover mover)
    : m_layout(town.layout), m_mover(mover), m_factors(town.ground.width(), town.ground.height()),
      m_regions(town.ground.width(), town.ground.height())
{
    const auto& factors = mover == Mover::Person ? personFactors : carFactors;
    town.ground.forEach(
        [&](Cell slot, Ground ground) { m_factors[slot] = factors[static_cast<std::size_t>(ground)]; });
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

int Terrain::stepCost(Cell from, Cell way) const
{
    if (way.x == 0 || way.y == 0)
        return edgeStepCost * factor(from + way);
    if (m_mover == Mover::Car || factor(from + Cell{way.x, 0}) == 0 || factor(from + Cell{0, way.y}) == 0)
        return 0;
    return cornerStepCost * factor(from + way);
}

Router::Router(Terrain terrain)
    : m_terrain(std::move(terrain)), m_visits(m_terrain.m_factors.width(), m_terrain.m_factors.height())
{
}

Route Router::find(Cell from, Cell to, int cap)
{
    const auto leadsThere = [&](Cell way) { return m_terrain.region(from + way) == m_terrain.region(to); };
    if (from != to && (m_terrain.region(to) == 0 || std::ranges::none_of(fourWays, leadsThere)))
        return {};

    Route route;
    std::priority_queue<Candidate> open;
    visit(from) = {.search = ++m_search};
    open.push({leastCost(from, to), 0, from});
    while (!open.empty()) {
        const Candidate best = open.top();
        open.pop();
        if (best.cost > visit(best.cell).cost)
            continue;
        if (best.cell == to)
            return {Route::Status::Found, best.cost, stepsTo(from, to), route.tilesSearched};
        if (route.tilesSearched++ == cap)
            return {.status = Route::Status::HitCap, .tilesSearched = cap};
        for (std::size_t way = 0; way < eightWays.size(); ++way) {
            const int step = m_terrain.stepCost(best.cell, eightWays[way]);
            const Cell next = best.cell + eightWays[way];
            const std::int64_t cost = best.cost + step;
            if (step != 0 && (visit(next).search != m_search || cost < visit(next).cost)) {
                visit(next) = {cost, m_search, static_cast<std::uint8_t>(way)};
                open.push({cost + leastCost(next, to), cost, next});
            }
        }
    }
    return route;
}

std::vector<Cell> Router::stepsTo(Cell from, Cell to)
{
    std::vector<Cell> steps{to};
    while (steps.back() != from)
        steps.push_back(steps.back() - eightWays[visit(steps.back()).cameBy]);
    std::ranges::reverse(steps);
    return steps;
}

} // namespace gridcade::lemonade
