#include "core/life/cells_builder.h"

namespace gridcade::life {

QString tooLargeForMemory()
{
    return Text::tr("the pattern needs more than Life's memory limit of %1 GB").arg(memoryLimit >> 30);
}

Block& CellsBuilder::blockAt(Cell at)
{
    // A dense row usually meets the blocks in the order in which the row above made them.
    if (m_latest + 1 < m_blocks.size() && m_blocks[m_latest + 1].at == at)
        ++m_latest;
    if (m_blocks.empty() || m_blocks[m_latest].at != at) {
        const auto [entry, isNew] = m_indexes.try_emplace(at, m_blocks.size());
        if (isNew)
            m_blocks.push_back({at, {}});
        m_latest = entry->second;
    }
    return m_blocks[m_latest].rows;
}

bool CellsBuilder::addRun(Cell start, std::int64_t length)
{
    if (std::cmp_greater(length / blockSide, mostBlocks))
        return false;
    while (length > 0 && m_blocks.size() <= mostBlocks) {
        const Cell inside = start - blockOf(start) * blockSide;
        const std::int64_t count = std::min(length, blockSide - inside.x);
        blockAt(blockOf(start))[inside.y] |= (~0U >> (blockSide - count)) << inside.x;
        start.x += count;
        length -= count;
    }
    return m_blocks.size() <= mostBlocks;
}

Result<Cells> CellsBuilder::build()
{
    m_indexes.clear();
    auto blocks = std::exchange(m_blocks, {});
    // Blocks that lie far apart each need a long branch of their own.
    constexpr std::size_t longestBranch = 64;
    constexpr std::size_t mostNodes = 2 * mostBlocks;
    if (blocks.size() * longestBranch > mostNodes && Cells::nodesFor(blocks) > mostNodes)
        return fail(tooLargeForMemory());
    return Cells().withBlocks(blocks);
}

} // namespace gridcade::life
