#pragma once

#include "core/life/engines/chunk.h"

#include <memory>
#include <unordered_map>

namespace gridcade::life {

/// Owns the chunks of a sparse plane and keeps each linked to its neighbours.
class ChunkMap {
public:
    ChunkMap(int planes, const Rect& grid);
    ~ChunkMap() = default;
    Q_DISABLE_COPY_MOVE(ChunkMap)

    static std::size_t bytesPerChunk(int planes);
    std::size_t size() const { return m_chunks.size(); }
    /// The empty chunk stands in for every missing one, so that the kernel never checks.
    bool isMissing(const Chunk* chunk) const { return chunk == &m_empty->chunk; }

    /// Returns the chunk at this place, and adds it if it is missing.
    Chunk& at(Cell place);
    Planes read(const Chunk& chunk, std::size_t phase, int tile) const;
    static void write(Chunk& chunk, std::size_t phase, int tile, const Planes& planes);

    /// Removes the chunks that are blank in both phases, if `mayGo` agrees.
    void removeBlank(const std::function<bool(const Chunk&)>& mayGo);

    template <typename Visit>
    void forEach(Visit visit)
    {
        for (const auto& entry : m_chunks)
            visit(entry.second->chunk);
    }

private:
    struct alignas(64) CacheLine {
        std::array<std::uint32_t, 16> words;
    };

    struct Stored {
        Chunk chunk;
        std::vector<CacheLine> memory;
    };

    std::unique_ptr<Stored> allocate() const;
    bool isBlank(const Chunk& chunk) const;

    int m_planes;
    Rect m_grid;
    std::unique_ptr<Stored> m_empty;
    std::unordered_map<Cell, std::unique_ptr<Stored>, CellHash> m_chunks;
};

} // namespace gridcade::life
