#include "core/life/engines/chunk.h"

namespace gridcade::life {
namespace {

void copyRow(const Chunk& from, int fromWord, const Chunk& to, int toWord, std::size_t phase, int planes)
{
    // The empty chunk has no neighbours, and must stay empty.
    if (!to.neighbours[North])
        return;
    const std::uint32_t* source = from.words[phase] + fromWord;
    std::uint32_t* target = to.words[phase] + toWord;
    for (int column = 0; column < 8 * planes; ++column)
        target[column * ChunkLayout::columnSize] = source[column * ChunkLayout::columnSize];
}

} // namespace

void Chunk::disturb(std::size_t phase, TileMask tiles)
{
    Outcome& outcome = outcomes[phase];
    const WakeMasks wakes = wakesOf({tiles, tiles, tiles, tiles, tiles});
    changedColumns[phase].all |= wakes[Itself];
    std::ranges::transform(outcome.wakes, wakes, outcome.wakes.begin(), std::bit_or{});
    outcome.changed |= tiles;
}

void Chunk::shareTop(std::size_t phase, int planes) const
{
    copyRow(*this, ChunkLayout::wordOf(0), *neighbours[North], ChunkLayout::rowBelow, phase, planes);
}

void Chunk::shareBottom(std::size_t phase, int planes) const
{
    copyRow(*this, ChunkLayout::wordOf(chunkSide - 1), *neighbours[South], ChunkLayout::rowAbove, phase,
            planes);
}

} // namespace gridcade::life
