#include "core/life/formats/rle_body.h"

#include "core/base/text.h"
#include "core/life/cells_builder.h"

#include <bit>

namespace gridcade::life {
namespace {

/// Wide enough that no count or coordinate can overflow before it is checked.
__extension__ using Wide = __int128;

class RunWriter {
public:
    explicit RunWriter(Cell origin) : m_left(origin.x), m_pen(origin) {}

    /// Runs come in reading order; those that touch are joined.
    void addRun(Cell start, int length)
    {
        if (start != m_pen) {
            flush();
            if (start.y != m_pen.y) {
                put(Wide{start.y} - m_pen.y, '$');
                m_pen.x = m_left;
            }
            put(Wide{start.x} - m_pen.x, 'b');
        }
        m_alive += length;
        m_pen = {start.x + length, start.y};
    }

    std::vector<std::string> finish()
    {
        flush();
        put(1, '!');
        return std::move(m_lines);
    }

private:
    void flush() { put(std::exchange(m_alive, 0), 'o'); }

    void put(Wide count, char letter)
    {
        if (count == 0)
            return;
        constexpr std::size_t longestLine = 70;
        const std::string token =
            (count == 1 ? "" : std::to_string(static_cast<std::uint64_t>(count))) + letter;
        if (m_lines.empty() || m_lines.back().size() + token.size() > longestLine)
            m_lines.emplace_back();
        m_lines.back() += token;
    }

    std::int64_t m_left;
    Cell m_pen;
    std::int64_t m_alive = 0;
    std::vector<std::string> m_lines;
};

QString whyNotACell(std::string_view rest)
{
    const QString letter = quoted(toQString(rest.substr(0, 4)).left(1));
    if (rest.front() >= 'B' && rest.front() <= 'X')
        return Text::tr("the cell state %1 does not exist in a two-state rule").arg(letter);
    return Text::tr("%1 does not belong in an RLE pattern, which is made of counts, b, o, $ and !")
        .arg(letter);
}

/// Patterns mark special live cells with lone letters; before a capital, those are part of a high state.
bool isAliveLetter(char letter)
{
    return letter == 'o' || letter == 'A' || letter == '*' || (letter >= 'p' && letter <= 'z');
}

} // namespace

Result<Cells> readRleBody(std::string_view text, std::size_t start, Cell origin)
{
    CellsBuilder builder;
    Wide x = origin.x;
    Wide y = origin.y;
    Wide count = -1;
    std::size_t at = start;
    const auto refuse = [&](const QString& cause) { return fail(errorAt(text, at, cause)); };
    const QString tooFar = Text::tr("the pattern passes the limit of 2^62 cells from the origin");

    for (; at < text.size() && text[at] != '!'; ++at) {
        const char letter = text[at];
        if (isDigit(letter)) {
            count = std::max<Wide>(count, 0) * 10 + (letter - '0');
            if (count > UINT64_MAX)
                return refuse(tooFar);
        } else if (letter == '#') {
            at = std::min(text.find('\n', at), text.size() - 1);
        } else if (letter == '\xC2' && text.substr(at).starts_with("\xC2\xA0")) {
            ++at; // Web pages indent with no-break spaces.
        } else if (!isBlank(letter)) {
            const Wide length = count < 0 ? 1 : count;
            count = -1;
            if (letter == '$') {
                y += length;
                x = origin.x;
                continue;
            }
            if (isAliveLetter(letter)) {
                if (x + length - 1 > farthest || y > farthest)
                    return refuse(tooFar);
                if (length > farthest ||
                    !builder.addRun({static_cast<std::int64_t>(x), static_cast<std::int64_t>(y)},
                                    static_cast<std::int64_t>(length)))
                    return refuse(tooLargeForMemory());
            } else if (letter != 'b' && letter != '.') {
                return refuse(whyNotACell(text.substr(at)));
            }
            x += length;
        }
    }
    return builder.build();
}

std::vector<std::string> writeRleBody(const Cells& cells)
{
    RunWriter writer(cells.bounds().value_or(Rect{}).topLeft());
    const auto blocks = cells.blocks();
    for (auto first = blocks.begin(); first != blocks.end();) {
        const auto last = std::find_if(first, blocks.end(),
                                       [&](const PlacedBlock& block) { return block.at.y != first->at.y; });
        for (int y = 0; y < blockSide; ++y) {
            for (const PlacedBlock& block : std::span(first, last)) {
                for (std::uint64_t row = block.rows[y]; row != 0;) {
                    const int x = std::countr_zero(row);
                    const int length = std::countr_one(row >> x);
                    writer.addRun(block.origin() + Cell{x, y}, length);
                    row = row >> (x + length) << (x + length);
                }
            }
        }
        first = last;
    }
    return writer.finish();
}

void clipToGrid(Snapshot& snapshot, QStringList& warnings)
{
    const Population before = snapshot.cells.population();
    snapshot.cells = snapshot.cells.clipped(snapshot.rule.grid());
    if (const Population dropped = before - snapshot.cells.population(); dropped != 0)
        warnings << Text::tr("cells outside the grid of %1 were dropped: %2")
                        .arg(snapshot.rule.text(), toDecimal(dropped));
}

} // namespace gridcade::life
