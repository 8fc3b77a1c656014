#include "core/life/cells_builder.h"

#include "core/life/tree.h"

#include <QtEndian>
#include <bit>

namespace gridcade::life {
namespace {

constexpr std::int64_t longestShortRun = 4 * blockSide;

} // namespace

/// Most files go down the pattern and never look back, so a small index of one row of blocks serves.
void CellsBuilder::prepareIndex(std::int64_t row)
{
    if (m_hasLookedBack || m_blocks.empty() || row == m_blocks.back().at.y)
        return;
    m_indexes.clear();
    m_hasLookedBack = row < m_blocks.back().at.y;
    for (std::size_t index = 0; m_hasLookedBack && index < m_blocks.size(); ++index)
        m_indexes.insert({m_blocks[index].at.x, m_blocks[index].at.y}, index);
}

Planes& CellsBuilder::blockAt(Cell at)
{
    // A dense row usually meets the blocks in the order in which the row above made them.
    if (m_latest + 1 < m_blocks.size() && m_blocks[m_latest + 1].at == at)
        ++m_latest;
    if (m_blocks.empty() || m_blocks[m_latest].at != at) {
        prepareIndex(at.y);
        m_latest = m_indexes.value({at.x, at.y}, m_blocks.size());
        if (m_latest == m_blocks.size()) {
            m_indexes.insert({at.x, at.y}, m_latest);
            // The one block that passes the limit must not double the memory.
            if (m_blocks.size() == mostBlocks / 4)
                m_blocks.reserve(mostBlocks + 1);
            m_blocks.push_back({at, Planes(Block{})});
        }
    }
    return m_blocks[m_latest].planes;
}

void CellsBuilder::fill(Run run)
{
    while (run.length > 0 && isWithinLimit()) {
        const Cell at = squareOf(run.start, blockShift);
        const Cell inside = run.start - cornerOf(at, blockShift);
        const std::int64_t count = std::min(run.length, blockSide - inside.x);
        Planes& planes = blockAt(at);
        const int before = planes.count();
        planes.set(inside.y, (~0U >> (blockSide - count)) << inside.x, run.state);
        m_extraPlanes += planes.count() - before;
        run.start.x += count;
        run.length -= count;
    }
}

bool CellsBuilder::addRun(Cell start, std::int64_t length, State state)
{
    if (length <= longestShortRun)
        fill({start, length, state});
    else
        m_longRuns.push_back({start, length, state});
    return std::cmp_less_equal(length / blockSide, mostBlocks) && m_longRuns.size() <= mostBlocks * 8 &&
           isWithinLimit();
}

bool CellsBuilder::addRow(Cell start, std::span<const State> states)
{
    while (!states.empty() && isWithinLimit()) {
        const Cell at = squareOf(start, blockShift);
        const Cell inside = start - cornerOf(at, blockShift);
        const std::size_t count = std::min<std::size_t>(states.size(), blockSide - inside.x);
        std::array<std::uint64_t, 4> words{};
        if (count == blockSide)
            std::memcpy(words.data(), states.data(), blockSide);
        else
            std::memcpy(words.data(), states.data(), count);
        std::uint64_t any = words[0] | words[1] | words[2] | words[3];
        if (any != 0) {
            for (const int shift : {32, 16, 8})
                any |= any >> shift;
            Planes& planes = blockAt(at);
            const int before = planes.count();
            for (int plane = 0; plane < static_cast<int>(std::bit_width(any & 0xFF)); ++plane) {
                std::uint32_t row = 0;
                for (std::size_t i = 0; i < words.size(); ++i)
                    row |= lowBitsOf(qFromLittleEndian<quint64>(words[i]) >> plane) << (8 * i);
                planes.edit(plane)[inside.y] |= row << inside.x;
            }
            m_extraPlanes += planes.count() - before;
        }
        start.x += static_cast<std::int64_t>(count);
        states = states.subspan(count);
    }
    return isWithinLimit();
}

Result<Cells> CellsBuilder::build()
{
    const auto firstBlock = [](const Run& run) { return squareOf(run.start, blockShift); };
    std::ranges::sort(m_longRuns, std::less{}, firstBlock);
    std::size_t needed = 0;
    Cell counted{INT64_MIN, INT64_MIN};
    for (const Run& run : m_longRuns) {
        const Cell end = squareOf(run.start + Cell{run.length - 1, 0}, blockShift) + Cell{1, 0};
        if (counted < end)
            needed += end.x - std::max(counted, firstBlock(run), std::less{}).x;
        counted = std::max(counted, end, std::less{});
    }
    if (needed > mostBlocks)
        return fail(tooLargeForMemory());
    // The longest runs are built as trees, in which equal blocks are one node. That is slower for each run,
    // so their number is limited.
    constexpr std::int64_t longestFilledRun = 128 * blockSide;
    std::size_t treesLeft = 1 << 15;
    Result<Cells> longRunCells = Cells();
    for (const Run& run : std::exchange(m_longRuns, {})) {
        if (run.length <= longestFilledRun || treesLeft == 0 || !longRunCells) {
            fill(run);
            continue;
        }
        --treesLeft;
        const Rect row{run.start.x, run.start.y, run.start.x + run.length - 1, run.start.y};
        longRunCells = longRunCells->combined(Cells::filled(row, run.state), Combine::Or);
    }

    m_indexes = {};
    // Blocks that lie far apart each need a long branch of their own.
    if (!isWithinLimit() || (m_blocks.size() * rootLevel > mostNodes && !Cells::fitInMemory(m_blocks)))
        return fail(tooLargeForMemory());
    const Cells listed = Cells().withBlocks(std::exchange(m_blocks, {}));
    return longRunCells.and_then([&](const Cells& cells) { return cells.combined(listed, Combine::Or); });
}

} // namespace gridcade::life
