#include "core/life/engines/tile_map.h"

namespace gridcade::life {
namespace {

constexpr std::size_t opposite(std::size_t way)
{
    return (way + 4) % 8;
}

} // namespace

Tile& TileMap::add(Cell at)
{
    if (m_spare.empty()) {
        Chunk& chunk = *m_chunks.emplace_back(std::make_unique<Chunk>());
        for (std::size_t i = chunk.size(); i > 0; --i)
            m_spare.push_back(&chunk[i - 1]);
    }
    Tile& tile = *m_spare.back();
    m_spare.pop_back();
    tile.at = at;
    tile.inUse = true;
    m_tiles.emplace(at, &tile);
    for (std::size_t way = 0; way < eightWays.size(); ++way) {
        const auto found = m_tiles.find(at + eightWays[way]);
        tile.neighbours[way] = found == m_tiles.end() ? &m_empty : found->second;
        tile.neighbours[way]->neighbours[opposite(way)] = &tile;
    }
    return tile;
}

void TileMap::remove(Tile& tile)
{
    for (std::size_t way = 0; way < eightWays.size(); ++way)
        tile.neighbours[way]->neighbours[opposite(way)] = &m_empty;
    m_tiles.erase(tile.at);
    tile = {};
    m_spare.push_back(&tile);
}

} // namespace gridcade::life
