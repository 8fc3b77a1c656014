#pragma once

#include "core/life/engines/chunk_map.h"

namespace gridcade::life {

/// Joins the edges of a grid that wraps, by copying the cells on them to the places just outside from which
/// they are seen. The kernel leaves those places alone, and so needs to know nothing of shapes.
class Seams {
public:
    Seams(const Topology& topology, ChunkMap& map, int planes)
        : m_topology(topology), m_map(map), m_planes(planes)
    {
    }

    /// Copies from the tiles that have just changed, and adds to `chunks` any that this disturbs.
    void join(std::vector<Chunk*>& chunks, std::size_t phase);
    /// This must be called after any removal of chunks.
    void forget() { m_seams.clear(); }

private:
    /// Some cells of one word, which all move along it by the same amount.
    struct WordCopy {
        std::uint16_t from;
        std::uint16_t to;
        int rotation;
        std::uint32_t mask;
    };

    /// Everything that is copied from one tile to another.
    struct Seam {
        Chunk* target;
        int tile;
        std::vector<WordCopy> wordCopies;
    };

    std::vector<Seam> seamsOf(const Chunk& chunk, int tile);
    /// Returns whether the copy changed anything.
    bool copy(const Chunk& from, const Seam& seam, std::size_t phase) const;

    Topology m_topology;
    ChunkMap& m_map;
    int m_planes;
    /// Holds the seams of each tile of a chunk. A tile's list is empty until it is needed.
    std::unordered_map<const Chunk*, std::array<std::vector<Seam>, 64>> m_seams;
    std::vector<Chunk*> m_disturbed;
};

} // namespace gridcade::life
