#include "core/life/engines/tile_engine.h"

#include "core/life/engines/kernels.h"

#include <bit>

namespace gridcade::life {
namespace {

constexpr Work chunkWork = 20;
/// Less work than this is done sooner than it could be handed to another thread.
constexpr Work leastSharedWork = 2000;

int tileOf(Cell block)
{
    return static_cast<int>((block.x & 7) * 8 + (block.y & 7));
}

/// A chunk is charged half as much again as its own size, to allow for the snapshots.
std::size_t chargePerChunk(int planes)
{
    return ChunkMap::bytesPerChunk(planes) * 3 / 2;
}

} // namespace

TileEngine::TileEngine(const Snapshot& start, const EngineOptions& options)
    : m_rule(start.rule), m_compiled(compileRule(start.rule)), m_options(options),
      m_generation(start.generation), m_start(start.cells.clipped(start.rule.grid())),
      m_map(m_compiled[0].planes, start.rule.grid()),
      m_seams(start.rule.topology, m_map, m_compiled[0].planes),
      m_mostChunks(options.memory / chargePerChunk(m_compiled[0].planes))
{
}

double TileEngine::bytesFor(const Snapshot& snapshot)
{
    return static_cast<double>(snapshot.cells.squares(chunkShift)) *
           static_cast<double>(chargePerChunk(CompiledRule(snapshot.rule, 0).planes));
}

Work TileEngine::workFor(const Snapshot& snapshot)
{
    return static_cast<double>(snapshot.cells.squares(blockShift)) *
               CompiledRule(snapshot.rule, 0).tileWork() +
           static_cast<double>(snapshot.cells.squares(chunkShift)) * chunkWork;
}

Result<void> TileEngine::load()
{
    if (m_start->squares(chunkShift) > m_mostChunks)
        return fail(tooLargeForMemory(m_options.memory));
    Chunk* chunk = nullptr;
    m_start->forEachBlock([&](Cell at, const Planes& planes) {
        if (const Cell place = floorDivide(at, 8); !chunk || chunk->at != place) {
            chunk = &m_map.at(place);
            m_listed.push_back(chunk);
        }
        const int tile = tileOf(at);
        ChunkMap::write(*chunk, phase(), tile, m_compiled[0].toEngine(planes));
        chunk->outcomes[phase()].changed |= TileMask{1} << tile;
    });
    for (Chunk* loaded : m_listed) {
        loaded->disturb(phase(), loaded->outcomes[phase()].changed);
        loaded->shareTop(phase(), m_compiled[0].planes);
        loaded->shareBottom(phase(), m_compiled[0].planes);
    }
    if (m_rule.topology.wraps())
        m_seams.join(m_listed, phase());
    recount();
    m_saved[phase()] = *std::exchange(m_start, std::nullopt);
    return {};
}

void TileEngine::list(Chunk& chunk)
{
    if (chunk.listedFor == m_planNumber)
        return;
    chunk.listedFor = m_planNumber;
    m_listed.push_back(&chunk);
}

void TileEngine::listNeighbours(Chunk& chunk)
{
    const TileMask changed = chunk.outcomes[phase()].changed;
    const WakeMasks reached = wakesOf({changed, changed, changed, changed, changed});
    for (std::size_t way = 0; way < eightWays.size(); ++way) {
        if (reached[way] == 0)
            continue;
        if (m_map.isMissing(chunk.neighbours[way])) {
            const Cell place = chunk.at + eightWays[way];
            m_reachedEdgeOfPlane |= !wholePlane.contains(areaOf(place, chunkShift));
            if (m_map.size() > m_mostChunks)
                return;
            m_map.at(place);
        }
        list(*chunk.neighbours[way]);
    }
}

void TileEngine::removeBlankChunks()
{
    m_map.removeBlank([&](const Chunk& chunk) {
        if (chunk.listedFor == m_planNumber)
            return false;
        for (const std::size_t parity : {0, 1}) {
            if (chunk.outcomes[parity].unsaved != 0 && !m_saved[parity].isEmpty())
                m_saved[parity] = m_saved[parity].without(areaOf(chunk.at, chunkShift));
        }
        return true;
    });
    m_seams.forget();
    m_sizeForCleaning = m_map.size() + m_map.size() / 2 + 32;
}

Result<void> TileEngine::plan()
{
    if (m_map.size() > m_mostChunks) {
        for (Chunk* chunk : m_listed)
            chunk->listedFor = m_planNumber;
        removeBlankChunks();
    }
    ++m_planNumber;
    std::swap(m_listed, m_listedBefore);
    m_listed.clear();
    for (Chunk* chunk : m_listedBefore) {
        if (chunk->outcomes[phase()].changed != 0) {
            list(*chunk);
            listNeighbours(*chunk);
        }
    }
    for (Chunk* chunk : m_listedBefore) {
        if (chunk->listedFor != m_planNumber) {
            Chunk::Outcome& older = chunk->outcomes[phase() ^ 1];
            older = {.unsaved = older.unsaved};
        }
    }
    if (m_reachedEdgeOfPlane)
        return fail(tooFarFromOrigin());
    if (m_map.size() > m_mostChunks)
        return fail(tooLargeForMemory(m_options.memory));
    if (m_map.size() > m_sizeForCleaning)
        removeBlankChunks();
    divideAmongThreads();
    // Across a seam a change travels any distance at once.
    m_plannedSteps = m_rule.topology.wraps() ? 1 : blockSide;
    return {};
}

void TileEngine::divideAmongThreads()
{
    const Work tileWork = m_compiled[0].tileWork();
    const auto workOf = [&](const Chunk* chunk) {
        return chunkWork + tileWork * std::popcount(chunk->outcomes[phase()].wakes[Itself]);
    };
    m_stepWork = 0;
    for (const Chunk* chunk : m_listed)
        m_stepWork += workOf(chunk);
    m_shares.clear();
    if (m_stepWork < 2 * leastSharedWork)
        return;
    // In reading order, neighbours are in the cache together and on the same thread.
    std::ranges::sort(m_listed, std::less{}, &Chunk::at);
    if (m_options.threads == 1)
        return;
    const int parts = static_cast<int>(std::min<Work>(m_options.threads, m_stepWork / leastSharedWork));
    Work before = 0;
    for (std::size_t i = 0; i < m_listed.size(); ++i) {
        const Work own = workOf(m_listed[i]);
        const bool startsShare =
            (before + own / 2) * parts >= m_stepWork * static_cast<Work>(m_shares.size());
        if (startsShare && std::ssize(m_shares) < parts)
            m_shares.push_back(i);
        before += own;
    }
    m_shares.resize(m_options.threads + 1, m_listed.size());
    if (!m_workers)
        m_workers = std::make_unique<WorkerPool>(m_options.threads);
}

void TileEngine::step()
{
    const std::span<Chunk* const> chunks = m_listed;
    const auto stepShare = [&](int part) {
        stepChunks(chunks.subspan(m_shares[part], m_shares[part + 1] - m_shares[part]), m_compiled[phase()],
                   phase());
    };
    if (m_shares.empty())
        stepChunks(chunks, m_compiled[phase()], phase());
    else
        m_workers->run(std::cref(stepShare));
    ++m_generation;
    --m_plannedSteps;
    m_work += m_stepWork / (m_shares.empty() ? 1 : m_options.threads);
    // The first step overwrites blanks and not a real generation, so it proves nothing about the second.
    if (m_justLoaded) {
        m_justLoaded = false;
        for (Chunk* chunk : chunks)
            chunk->disturb(phase(), chunk->outcomes[phase() ^ 1].changed);
        m_plannedSteps = 0;
    }
    if (m_rule.topology.wraps())
        m_seams.join(m_listed, phase());
}

Result<void> TileEngine::advanceWithin(std::int64_t generations, const std::atomic<bool>& interrupt,
                                       Work budget)
{
    if (generations > farthest - m_generation)
        return fail(tooManyGenerations());
    const std::int64_t target = m_generation + generations;
    const Work until = m_work + budget;
    while (m_generation < target) {
        if (m_start) {
            if (auto loaded = load(); !loaded)
                return loaded;
        }
        if (m_plannedSteps == 0) {
            if (auto planned = plan(); !planned)
                return planned;
        }
        if (m_listed.empty()) {
            m_generation = target;
            break;
        }
        step();
        if (m_work >= until || interrupt.load(std::memory_order_relaxed))
            break;
    }
    return {};
}

Result<std::int64_t> TileEngine::stepAndCount()
{
    const auto stepped = advance(1, false);
    if (!stepped)
        return fail(stepped.error());
    recount();
    return m_counted[phase()];
}

void TileEngine::recount()
{
    for (Chunk* chunk : m_listed) {
        for (TileMask tiles = chunk->outcomes[phase()].changed; tiles != 0; tiles &= tiles - 1) {
            const int tile = std::countr_zero(tiles);
            std::uint16_t& count = chunk->counts[phase()][tile];
            m_counted[phase()] -= count;
            count = static_cast<std::uint16_t>(countTile(*chunk, phase(), tile, m_compiled[0].planes));
            m_counted[phase()] += count;
        }
    }
}

std::vector<Cell> TileEngine::someChangedBlocks(std::size_t most) const
{
    std::size_t count = 0;
    for (const Chunk* chunk : m_listed)
        count += std::popcount(chunk->outcomes[phase()].changed);
    std::vector<Cell> blocks;
    std::size_t seen = 0;
    for (const Chunk* chunk : m_listed) {
        for (TileMask tiles = chunk->outcomes[phase()].changed; tiles != 0; tiles &= tiles - 1) {
            const int tile = std::countr_zero(tiles);
            if (seen % (count / most + 1) == 0)
                blocks.push_back(chunk->at * 8 + Cell{tile / 8, tile % 8});
            ++seen;
        }
    }
    return blocks;
}

Planes TileEngine::rawBlockAt(Cell at)
{
    return m_map.read(m_map.at(floorDivide(at, 8)), phase(), tileOf(at));
}

Snapshot TileEngine::snapshot()
{
    if (m_start)
        return {*m_start, m_rule, m_generation};
    const Rect grid = m_rule.grid();
    Cells& saved = m_saved[phase()];
    std::vector<PlacedBlock> blocks;
    m_map.forEach([&](Chunk& chunk) {
        for (TileMask tiles = std::exchange(chunk.outcomes[phase()].unsaved, 0); tiles != 0;
             tiles &= tiles - 1) {
            const int tile = std::countr_zero(tiles);
            blocks.push_back({chunk.at * 8 + Cell{tile / 8, tile % 8},
                              m_compiled[0].toStates(m_map.read(chunk, phase(), tile))});
            if ((chunk.crossing >> tile & 1) != 0)
                blocks.back().planes.keep(maskOf(blocks.back().at, grid));
        }
        // Blocks are saved a batch at a time, so that the pattern is never in memory a third time.
        if (constexpr std::size_t batch = 1024; blocks.size() >= batch) {
            saved = saved.withBlocks(blocks);
            blocks.clear();
        }
    });
    saved = saved.withBlocks(blocks);
    return {saved, m_rule, m_generation};
}

} // namespace gridcade::life
