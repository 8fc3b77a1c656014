// Each tile keeps two generations, and a step overwrites the older one. If no cell in or touching a tile
// differs from two generations ago, neither will the result, and it is already in place. So a step computes
// only the tiles woken by a change in the step before, and still lifes and blinkers cost nothing.
#include "core/life/cells_builder.h"
#include "core/life/engines/engine.h"
#include "core/life/engines/tile_kernel.h"
#include "core/life/engines/tile_map.h"

#include <bit>
#include <numeric>

namespace gridcade::life {
namespace {

class TileEngine final : public Engine {
public:
    explicit TileEngine(const Snapshot& start);

    Result<void> advance(std::int64_t generations, const std::atomic<bool>& interrupt) override;
    Snapshot snapshot() const override;

private:
    std::size_t phase() const { return m_generation & 1; }
    void step();
    Tile* addTile(Cell at);
    void reserveWakes(std::size_t count);
    void wake(Tile* tile, bool wanted);
    void wakeAround(Tile& tile, Changes changes);
    void beginStep();
    void removeEmptyTiles();

    Rule m_rule;
    Rect m_grid;
    std::int64_t m_generation;
    TileMap m_map;
    std::vector<Tile*> m_awake;
    std::vector<Tile*> m_woken;
    std::size_t m_awakeCount = 0;
    std::size_t m_wokenCount = 0;
    std::uint64_t m_stepNumber = 1;
    bool m_justLoaded = true;
    std::size_t m_sizeForCleaning = 0;
    bool m_reachedEdgeOfPlane = false;
};

TileEngine::TileEngine(const Snapshot& start)
    : m_rule(start.rule), m_grid(start.rule.grid()), m_generation(start.generation)
{
    std::vector<Tile*> loaded;
    for (const PlacedBlock& block : start.cells.clipped(m_grid).blocks()) {
        loaded.push_back(addTile(block.at));
        loaded.back()->phases[phase()] = block.rows;
    }
    reserveWakes(loaded.size());
    for (Tile* tile : loaded) {
        const Block& rows = tile->phases[phase()];
        const std::uint32_t all = std::accumulate(rows.begin(), rows.end(), 0U, std::bit_or{});
        wakeAround(*tile, changesFrom(rows[0], rows[blockSide - 1], (all & 1) != 0, (all >> 31) != 0, true));
    }
    beginStep();
}

Tile* TileEngine::addTile(Cell at)
{
    const Cell origin = at * blockSide;
    const Rect area{origin.x, origin.y, origin.x + blockSide - 1, origin.y + blockSide - 1};
    m_reachedEdgeOfPlane |= !wholePlane.contains(area);
    if (area.intersected(m_grid).isEmpty())
        return nullptr;
    Tile& tile = m_map.add(at);
    tile.crossesGridEdge = !m_grid.contains(area);
    return &tile;
}

/// Makes room for `count` tiles to wake themselves and all their neighbours.
void TileEngine::reserveWakes(std::size_t count)
{
    if (const std::size_t needed = m_wokenCount + 9 * count + 1; m_woken.size() < needed)
        m_woken.resize(needed + needed / 2);
}

/// Has no branch, because whether a tile is on the list already cannot be predicted.
inline void TileEngine::wake(Tile* tile, bool wanted)
{
    const bool isNew = tile->queuedFor != m_stepNumber;
    m_woken[m_wokenCount] = tile;
    m_wokenCount += static_cast<std::size_t>(isNew) & static_cast<std::size_t>(wanted);
    tile->queuedFor = wanted ? m_stepNumber : tile->queuedFor;
}

inline void TileEngine::wakeAround(Tile& tile, Changes changes)
{
    wake(&tile, changes != 0);
    for (Changes ways = changes & ~changedItself; ways != 0; ways &= ways - 1) {
        const int way = std::countr_zero(ways);
        Tile* neighbour = tile.neighbours[way];
        if (neighbour == m_map.empty())
            neighbour = addTile(tile.at + eightWays[way]);
        if (neighbour)
            wake(neighbour, true);
    }
}

void TileEngine::beginStep()
{
    std::swap(m_awake, m_woken);
    m_awakeCount = std::exchange(m_wokenCount, 0);
    ++m_stepNumber;
}

void TileEngine::step()
{
    // Small batches, so that tiles are still in the cache when they wake their neighbours.
    std::array<Changes, 128> changes{};
    const TileStep tileStep{m_rule.storedTransition(m_generation), m_grid, phase()};
    // The first step overwrites blanks and not a real generation, so it proves nothing about the second.
    const Changes forced = std::exchange(m_justLoaded, false) ? changedItself : 0;
    for (std::size_t first = 0; first < m_awakeCount; first += changes.size()) {
        const std::span batch(m_awake.data() + first, std::min(changes.size(), m_awakeCount - first));
        stepTiles(batch, tileStep, changes.data());
        reserveWakes(batch.size());
        for (std::size_t i = 0; i < batch.size(); ++i)
            wakeAround(*batch[i], changes[i] | forced);
    }
    ++m_generation;
    if (m_map.size() > m_sizeForCleaning)
        removeEmptyTiles();
    beginStep();
}

void TileEngine::removeEmptyTiles()
{
    m_map.forEach([this](Tile& tile) {
        if (tile.queuedFor != m_stepNumber && tile.phases == decltype(tile.phases){})
            m_map.remove(tile);
    });
    m_sizeForCleaning = std::min(2 * m_map.size() + 64, mostBlocks);
}

Result<void> TileEngine::advance(std::int64_t generations, const std::atomic<bool>& interrupt)
{
    if (generations > farthest - m_generation)
        return fail(Text::tr("the generation would pass the limit of 2^62"));
    const std::int64_t target = m_generation + generations;
    while (m_generation < target) {
        if (m_awakeCount == 0) {
            m_generation = target;
            break;
        }
        if (m_reachedEdgeOfPlane)
            return fail(Text::tr("the pattern has reached the limit of 2^62 cells from the origin"));
        if (m_map.size() > mostBlocks)
            return fail(tooLargeForMemory());
        step();
        if (interrupt.load(std::memory_order_relaxed))
            break;
    }
    return {};
}

Snapshot TileEngine::snapshot() const
{
    std::vector<PlacedBlock> blocks;
    blocks.reserve(m_map.size());
    m_map.forEach([&](const Tile& tile) {
        if (tile.phases[phase()] != Block{})
            blocks.push_back({tile.at, tile.phases[phase()]});
    });
    return {Cells().withBlocks(blocks), m_rule, m_generation};
}

} // namespace

std::unique_ptr<Engine> makeTileEngine(const Snapshot& start)
{
    return std::make_unique<TileEngine>(start);
}

} // namespace gridcade::life
