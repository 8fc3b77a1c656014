#include "core/life/formats/rle_body.h"

#include <bit>

namespace gridcade::life {
namespace {

class RunWriter {
public:
    RunWriter(Cell origin, int states) : m_left(origin.x), m_pen(origin), m_hasManyStates(states > 2) {}

    /// Runs come in reading order; those that touch are joined.
    void addRun(Cell start, int length, State state)
    {
        if (start != m_pen || state != m_state) {
            flush();
            if (start.y != m_pen.y) {
                put(WideInteger{start.y} - m_pen.y, "$");
                m_pen.x = m_left;
            }
            put(WideInteger{start.x} - m_pen.x, m_hasManyStates ? "." : "b");
        }
        m_state = state;
        m_length += length;
        m_pen = {start.x + length, start.y};
    }

    std::vector<std::string> finish()
    {
        flush();
        put(1, "!");
        return std::move(m_lines);
    }

private:
    void flush()
    {
        std::string letters =
            m_hasManyStates ? std::string(1, static_cast<char>('A' + (m_state - 1) % statesPerPrefix)) : "o";
        if (m_state > statesPerPrefix)
            letters.insert(0, 1, static_cast<char>('o' + (m_state - 1) / statesPerPrefix));
        put(std::exchange(m_length, 0), letters);
    }

    void put(WideInteger count, std::string_view letters)
    {
        if (count == 0)
            return;
        constexpr std::size_t longestLine = 70;
        const std::string token =
            (count == 1 ? "" : std::to_string(static_cast<std::uint64_t>(count))).append(letters);
        if (m_lines.empty() || m_lines.back().size() + token.size() > longestLine)
            m_lines.emplace_back();
        m_lines.back() += token;
    }

    std::int64_t m_left;
    Cell m_pen;
    bool m_hasManyStates;
    State m_state = 1;
    std::int64_t m_length = 0;
    std::vector<std::string> m_lines;
};

void writeRow(RunWriter& writer, const PlacedBlock& block, int y)
{
    const Planes& planes = block.planes;
    std::uint64_t row = 0;
    for (int plane = 0; plane < planes.count(); ++plane)
        row |= planes[plane][y];
    while (row != 0) {
        const int x = std::countr_zero(row);
        const int length = planes.count() > 1 ? 1 : std::countr_one(row >> x);
        writer.addRun(block.origin() + Cell{x, y}, length, planes.at(x, y));
        row = row >> (x + length) << (x + length);
    }
}

} // namespace

std::vector<std::string> writeRleBody(const Cells& cells, int states)
{
    RunWriter writer(cells.bounds().value_or(Rect{}).topLeft(), states);
    const auto blocks = cells.blocks();
    for (auto first = blocks.begin(); first != blocks.end();) {
        const auto last = std::find_if(first, blocks.end(),
                                       [&](const PlacedBlock& block) { return block.at.y != first->at.y; });
        for (int y = 0; y < blockSide; ++y) {
            for (const PlacedBlock& block : std::span(first, last))
                writeRow(writer, block, y);
        }
        first = last;
    }
    return writer.finish();
}

} // namespace gridcade::life
