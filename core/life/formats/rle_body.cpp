#include "core/life/formats/rle_body.h"

#include "core/base/text.h"
#include "core/life/cells_builder.h"

#include <bit>

namespace gridcade::life {
namespace {

/// Wide enough that no count or coordinate can overflow before it is checked.
__extension__ using Wide = __int128;

constexpr int statesPerPrefix = 24;

class RunWriter {
public:
    RunWriter(Cell origin, int states) : m_left(origin.x), m_pen(origin), m_hasManyStates(states > 2) {}

    /// Runs come in reading order; those that touch are joined.
    void addRun(Cell start, int length, State state)
    {
        if (start != m_pen || state != m_state) {
            flush();
            if (start.y != m_pen.y) {
                put(Wide{start.y} - m_pen.y, "$");
                m_pen.x = m_left;
            }
            put(Wide{start.x} - m_pen.x, m_hasManyStates ? "." : "b");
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

    void put(Wide count, std::string_view letters)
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

/// Reads runs of fewer than 20 cells with no branch that depends on them. Most of a large file is such runs,
/// and no processor can predict them.
class ShortRuns {
public:
    explicit ShortRuns(int states)
    {
        for (int digit = 0; digit <= 9; ++digit)
            m_marks['0' + digit] = {.scale = 10, .digit = static_cast<std::uint8_t>(digit)};
        m_marks['\n'] = {.scale = 1};
        m_marks['b'] = m_marks['.'] = {.isRun = 1};
        for (int state = 1; state < std::min(states, statesPerPrefix + 1); ++state)
            m_marks['A' + state - 1] = {.isRun = 1, .state = static_cast<State>(state)};
        m_marks['o'] = m_marks['A'];
    }

    /// Moves `at` past the runs that it returns.
    std::span<const State> read(std::string_view text, std::size_t& at)
    {
        std::size_t length = 0;
        std::size_t count = 0;
        std::size_t end = at;
        for (std::size_t i = at; i < text.size() && length <= m_cells.size() - widestStore; ++i) {
            const Mark mark = m_marks[static_cast<unsigned char>(text[i])];
            const std::size_t run = (count + (count == 0 ? 1 : 0)) * mark.isRun;
            count = count * mark.scale + mark.digit;
            // Anything else, a long count or a leading zero is for the careful reader.
            if (count + mark.isRun + (mark.scale & 1) - 1 >= 19)
                break;
            std::memset(&m_cells[length], mark.state, widestStore);
            length += run;
            end = mark.isRun != 0 ? i + 1 : end;
        }
        at = end;
        return {m_cells.data(), length};
    }

private:
    static constexpr std::size_t widestStore = 32;

    struct Mark {
        std::uint8_t scale = 0;
        std::uint8_t digit = 0;
        std::uint8_t isRun = 0;
        State state = 0;
    };

    std::array<Mark, 256> m_marks{};
    std::array<State, 2048> m_cells{};
};

bool isStateLetter(char letter)
{
    return letter >= 'A' && letter <= 'X';
}

/// Whether the body is written with B and O, which are no states of a rule that has two.
bool isInCapitals(std::string_view body, RleDialect dialect)
{
    const std::size_t end = std::min(body.find_first_not_of("0123456789BO$ \t\n"), body.size());
    return dialect.states == 2 && (end == body.size() || body[end] == '!') && body.find('O') < end;
}

/// The state whose letters start at `at`, which is left on the last of them.
Result<State> readState(std::string_view text, std::size_t& at, RleDialect dialect)
{
    const char letter = text[at];
    const int prefix = letter - dialect.firstPrefix + 1;
    const std::size_t next = prefix >= 1 && prefix <= 10 ? text.find_first_not_of('\n', at + 1) : text.size();
    int state = 0;
    if (next < text.size() && isStateLetter(text[next]) && (dialect.states > 2 || text[next] != 'A')) {
        state = prefix * statesPerPrefix + text[next] - 'A' + 1;
        at = next;
    } else if (isStateLetter(letter)) {
        state = letter - 'A' + 1;
    } else if (letter == 'o' || letter == '*' || (letter >= 'p' && letter <= 'z')) {
        state = 1; // Patterns mark special live cells with lone letters.
    } else if (letter != 'b' && letter != '.') {
        return fail(Text::tr("%1 does not belong in an RLE pattern, which is made of counts, b, o, $ and !")
                        .arg(quoted(toQString(text.substr(at, 4)).left(1))));
    }
    if (state >= dialect.states)
        return fail(noSuchState(state, dialect.states));
    return static_cast<State>(state);
}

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

QString noSuchState(std::int64_t state, int states)
{
    return Text::tr("the cell state %1 does not exist in a rule of %2 states").arg(state).arg(states);
}

Result<Cells> readRleBody(std::string_view text, std::size_t start, Cell origin, RleDialect dialect)
{
    CellsBuilder builder;
    ShortRuns shortRuns(dialect.states);
    Wide x = origin.x;
    Wide y = origin.y;
    Wide count = -1;
    std::size_t at = start;
    const bool hasCapitals = isInCapitals(text.substr(start), dialect);
    const auto refuse = [&](const QString& cause) { return fail(errorAt(text, at, cause)); };
    const auto pen = [&] { return Cell{static_cast<std::int64_t>(x), static_cast<std::int64_t>(y)}; };

    for (; at < text.size(); ++at) {
        if (count < 0 && dialect.firstPrefix == 'p' && x < farthest / 2 && y <= farthest) {
            const auto states = shortRuns.read(text, at);
            if (!builder.addRow(pen(), states))
                return refuse(tooLargeForMemory());
            x += states.size();
        }
        const char letter = at < text.size() ? text[at] : '!';
        if (letter == '!')
            break;
        if (isDigit(letter)) {
            count = std::max<Wide>(count, 0) * 10 + (letter - '0');
            if (count > UINT64_MAX)
                return refuse(tooFarFromOrigin());
        } else if (letter == '#') {
            at = std::min(text.find('\n', at), text.size() - 1);
        } else if (letter == '\xC2' && text.substr(at).starts_with("\xC2\xA0")) {
            ++at; // Web pages indent with no-break spaces.
        } else if (letter == '$') {
            y += count < 0 ? 1 : count;
            x = origin.x;
            count = -1;
        } else if (isBlank(letter)) {
            at = std::min(text.find_first_not_of(" \t\n", at), text.size()) - 1;
        } else {
            const Wide length = count < 0 ? 1 : count;
            const auto state =
                hasCapitals ? Result<State>(letter == 'O' ? 1 : 0) : readState(text, at, dialect);
            if (!state)
                return refuse(state.error().cause);
            if (*state != 0 && (x + length - 1 > farthest || y > farthest))
                return refuse(tooFarFromOrigin());
            if (*state != 0 &&
                (length > farthest || !builder.addRun(pen(), static_cast<std::int64_t>(length), *state)))
                return refuse(tooLargeForMemory());
            x += length;
            count = -1;
        }
    }
    return builder.build();
}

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

void clipToGrid(Snapshot& snapshot, QStringList& warnings)
{
    const Population before = snapshot.cells.population();
    snapshot.cells = snapshot.cells.clipped(snapshot.rule.grid());
    if (const Population dropped = before - snapshot.cells.population(); dropped != 0)
        warnings << Text::tr("cells outside the grid of %1 were dropped: %2")
                        .arg(snapshot.rule.text(), toDecimal(dropped));
}

} // namespace gridcade::life
