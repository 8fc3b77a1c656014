#pragma once

#include "core/life/engines/tile.h"

#include <unordered_map>

namespace gridcade::life {

/// Owns the tiles of a sparse plane and keeps each linked to its neighbours.
class TileMap {
public:
    TileMap() = default;
    ~TileMap() = default;
    Q_DISABLE_COPY_MOVE(TileMap)

    /// Stands in for every missing tile, so that the kernel never checks for one.
    Tile* empty() { return &m_empty; }
    std::size_t size() const { return m_tiles.size(); }

    /// There must be no tile at `at` yet.
    Tile& add(Cell at);
    void remove(Tile& tile);

    /// `visit` may remove the tile that it is given.
    template <typename Visit>
    void forEach(Visit visit) const
    {
        for (const auto& chunk : m_chunks) {
            for (Tile& tile : *chunk) {
                if (tile.inUse)
                    visit(tile);
            }
        }
    }

private:
    using Chunk = std::array<Tile, 64>;

    Tile m_empty;
    std::vector<std::unique_ptr<Chunk>> m_chunks;
    std::vector<Tile*> m_spare;
    std::unordered_map<Cell, Tile*, CellHash> m_tiles;
};

} // namespace gridcade::life
