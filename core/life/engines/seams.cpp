#include "core/life/engines/seams.h"

#include <bit>
#include <span>

namespace gridcade::life {
namespace {

Cell withinChunk(Cell cell)
{
    return cell - cornerOf(squareOf(cell, chunkShift), chunkShift);
}

std::uint16_t wordOf(Cell within)
{
    return within.x / blockSide * ChunkLayout::columnSize + ChunkLayout::wordOf(within.y);
}

} // namespace

std::vector<Seams::Seam> Seams::seamsOf(const Chunk& chunk, int tile)
{
    std::vector<Seam> seams;
    const auto add = [&](Cell cell, Cell image) {
        Chunk* target = &m_map.at(squareOf(image, chunkShift));
        const Cell from = withinChunk(cell);
        const Cell to = withinChunk(image);
        const int targetTile = to.x / blockSide * 8 + to.y / blockSide;
        auto seam = std::ranges::find_if(
            seams, [&](const Seam& known) { return known.target == target && known.tile == targetTile; });
        if (seam == seams.end())
            seam = seams.insert(seam, {target, targetTile, {}});
        const WordCopy wordCopy{wordOf(from), wordOf(to), static_cast<int>((to.x - from.x) & (blockSide - 1)),
                                1U << to.x % blockSide};
        if (WordCopy* last = seam->wordCopies.empty() ? nullptr : &seam->wordCopies.back();
            last && last->from == wordCopy.from && last->to == wordCopy.to &&
            last->rotation == wordCopy.rotation)
            last->mask |= wordCopy.mask;
        else
            seam->wordCopies.push_back(wordCopy);
    };
    const Rect grid = m_topology.area();
    const Rect area = areaOf(chunk.at * 8 + Cell{tile / 8, tile % 8}, blockShift).intersected(grid);
    for (Cell cell = area.topLeft(); cell.y <= area.bottom; ++cell.y) {
        for (cell.x = area.left; cell.x <= area.right; ++cell.x) {
            if (grid.contains(Rect::around(cell, 1)))
                continue;
            for (const Cell image : m_topology.imagesOf(cell))
                add(cell, image);
        }
    }
    return seams;
}

bool Seams::copy(const Chunk& from, const Seam& seam, std::size_t phase) const
{
    std::uint32_t changed = 0;
    for (int plane = 0; plane < m_planes; ++plane) {
        const std::uint32_t* source = from.words[phase] + plane * ChunkLayout::planeSize;
        std::uint32_t* target = seam.target->words[phase] + plane * ChunkLayout::planeSize;
        for (const WordCopy wordCopy : seam.wordCopies) {
            const std::uint32_t differs =
                (std::rotl(source[wordCopy.from], wordCopy.rotation) ^ target[wordCopy.to]) & wordCopy.mask;
            target[wordCopy.to] ^= differs;
            changed |= differs;
        }
    }
    return changed != 0;
}

void Seams::join(std::vector<Chunk*>& chunks, std::size_t phase)
{
    m_disturbed.clear();
    for (const Chunk* chunk : chunks) {
        TileMask tiles = chunk->outcomes[phase].changed & chunk->onEdge;
        if (tiles == 0)
            continue;
        auto& known = m_seams[chunk];
        for (; tiles != 0; tiles &= tiles - 1) {
            const int tile = std::countr_zero(tiles);
            if (known[tile].empty())
                known[tile] = seamsOf(*chunk, tile);
            for (const Seam& seam : known[tile]) {
                const bool hasChanged = copy(*chunk, seam, phase);
                if (!hasChanged)
                    continue;
                seam.target->disturb(phase, TileMask{1} << seam.tile);
                const auto latest = std::span(m_disturbed).last(std::min<std::size_t>(m_disturbed.size(), 4));
                if (std::ranges::count(latest, seam.target) == 0)
                    m_disturbed.push_back(seam.target);
            }
        }
    }
    for (Chunk* chunk : m_disturbed) {
        if ((chunk->outcomes[phase].changed & topTiles) != 0)
            chunk->shareTop(phase, m_planes);
        if ((chunk->outcomes[phase].changed & bottomTiles) != 0)
            chunk->shareBottom(phase, m_planes);
        chunks.push_back(chunk);
    }
}

} // namespace gridcade::life
