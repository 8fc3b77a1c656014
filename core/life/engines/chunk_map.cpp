#include "core/life/engines/chunk_map.h"

namespace gridcade::life {
namespace {

int firstWordOf(int plane, int tile)
{
    return plane * ChunkLayout::planeSize + tile / 8 * ChunkLayout::columnSize + tile % 8 * (blockSide / 4);
}

void placeOnGrid(Chunk& chunk, const Rect& grid)
{
    const Rect area = areaOf(chunk.at, chunkShift);
    const Rect within{grid.left + 1, grid.top + 1, grid.right - 1, grid.bottom - 1};
    if (within.contains(area)) {
        chunk.inside = ~TileMask{0};
        return;
    }
    const Rect part = area.intersected(grid);
    if (part.isEmpty())
        return;
    chunk.grid = {part.left - area.left, part.top - area.top, part.right - area.left, part.bottom - area.top};
    for (int tile = 0; tile < 64; ++tile) {
        const Rect cells = areaOf(chunk.at * 8 + Cell{tile / 8, tile % 8}, blockShift);
        if (cells.intersected(grid).isEmpty())
            continue;
        chunk.inside |= TileMask{1} << tile;
        chunk.crossing |= TileMask{grid.contains(cells) ? 0U : 1U} << tile;
        chunk.onEdge |= TileMask{within.contains(cells) ? 0U : 1U} << tile;
    }
}

} // namespace

ChunkMap::ChunkMap(int planes, const Rect& grid) : m_planes(planes), m_grid(grid), m_empty(allocate()) {}

std::size_t ChunkMap::bytesPerChunk(int planes)
{
    return sizeof(Stored) + sizeof(std::uint32_t) * 2 * planes * ChunkLayout::planeSize;
}

std::unique_ptr<ChunkMap::Stored> ChunkMap::allocate() const
{
    auto stored = std::make_unique<Stored>();
    const std::size_t perPhase = m_planes * ChunkLayout::planeSize / 16;
    stored->memory.resize(2 * perPhase);
    auto* words = reinterpret_cast<std::uint32_t*>(stored->memory.data());
    stored->chunk.words = {words, words + 16 * perPhase};
    return stored;
}

Chunk& ChunkMap::at(Cell place)
{
    std::unique_ptr<Stored>& stored = m_chunks[place];
    if (stored)
        return stored->chunk;
    stored = allocate();
    Chunk& chunk = stored->chunk;
    chunk.at = place;
    placeOnGrid(chunk, m_grid);
    for (std::size_t way = 0; way < eightWays.size(); ++way) {
        const auto found = m_chunks.find(place + eightWays[way]);
        chunk.neighbours[way] = found == m_chunks.end() ? &m_empty->chunk : &found->second->chunk;
        if (found != m_chunks.end())
            chunk.neighbours[way]->neighbours[opposite(way)] = &chunk;
    }
    for (const std::size_t phase : {0, 1}) {
        if (!isMissing(chunk.neighbours[North]))
            chunk.neighbours[North]->shareBottom(phase, m_planes);
        if (!isMissing(chunk.neighbours[South]))
            chunk.neighbours[South]->shareTop(phase, m_planes);
    }
    return chunk;
}

Planes ChunkMap::read(const Chunk& chunk, std::size_t phase, int tile) const
{
    Planes planes;
    for (int plane = 0; plane < m_planes; ++plane) {
        const std::uint32_t* words = chunk.words[phase] + firstWordOf(plane, tile);
        Block& rows = planes.edit(plane);
        for (int y = 0; y < blockSide; ++y)
            rows[y] = words[ChunkLayout::wordOf(y)];
    }
    return planes;
}

void ChunkMap::write(Chunk& chunk, std::size_t phase, int tile, const Planes& planes)
{
    for (int plane = 0; plane < planes.count(); ++plane) {
        for (int y = 0; y < blockSide; ++y)
            chunk.words[phase][firstWordOf(plane, tile) + ChunkLayout::wordOf(y)] = planes[plane][y];
    }
}

/// The chunk's copies of its neighbours' rows count too: the chunks beside it read their corners from them.
bool ChunkMap::isBlank(const Chunk& chunk) const
{
    return std::equal(chunk.words[0], chunk.words[0] + 2 * m_planes * ChunkLayout::planeSize,
                      m_empty->chunk.words[0]);
}

void ChunkMap::removeBlank(const std::function<bool(const Chunk&)>& mayGo)
{
    std::erase_if(m_chunks, [&](const auto& entry) {
        const Chunk& chunk = entry.second->chunk;
        if (!isBlank(chunk) || !mayGo(chunk))
            return false;
        for (std::size_t way = 0; way < eightWays.size(); ++way) {
            if (!isMissing(chunk.neighbours[way]))
                chunk.neighbours[way]->neighbours[opposite(way)] = &m_empty->chunk;
        }
        return true;
    });
}

} // namespace gridcade::life
