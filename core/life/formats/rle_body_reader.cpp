#include "core/life/formats/rle_body.h"

#include "core/base/text.h"
#include "core/life/cells_builder.h"
#include "core/life/formats/likeness.h"

#include <cstring>

namespace gridcade::life {
namespace {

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
            // Anything else, a long count or a leading zero is left to BodyReader.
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

/// Returns whether the body is written with B and O, which are no states of a rule that has two.
bool isInCapitals(std::string_view body, RleDialect dialect)
{
    const std::size_t end = std::min(body.find_first_not_of("0123456789BO$ \t\n"), body.size());
    return dialect.states == 2 && (end == body.size() || body[end] == '!') && body.find('O') < end;
}

/// Reads the state whose letters start at `at`, and leaves `at` on the last of them.
Result<int> readState(std::string_view text, std::size_t& at, RleDialect dialect)
{
    const char letter = text[at];
    const int prefix = letter - dialect.firstPrefix + 1;
    const std::size_t next = prefix >= 1 && prefix <= 10 ? text.find_first_not_of('\n', at + 1) : text.size();
    const bool hasHighStates = dialect.states > 2 || dialect.readsExtraStatesAsAlive;
    int state = 0;
    if (next < text.size() && isStateLetter(text[next]) && (hasHighStates || text[next] != 'A')) {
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
    if (state >= dialect.states && !dialect.readsExtraStatesAsAlive)
        return fail(noSuchState(state, dialect.states));
    return state;
}

class BodyReader {
public:
    BodyReader(std::string_view text, std::size_t start, Cell origin, RleDialect dialect)
        : m_text(text), m_at(start), m_origin(origin), m_dialect(dialect),
          m_hasCapitals(!dialect.readsExtraStatesAsAlive && isInCapitals(text.substr(start), dialect)),
          m_x(origin.x), m_y(origin.y)
    {
    }

    Result<RleBody> read()
    {
        ShortRuns shortRuns(m_dialect.states);
        for (; m_at < m_text.size(); ++m_at) {
            if (m_count < 0 && m_dialect.firstPrefix == 'p' && m_x < farthest / 2 && m_y <= farthest) {
                const auto states = shortRuns.read(m_text, m_at);
                const bool fits = m_builder.addRow(pen(), states);
                if (!fits)
                    return fail(errorAt(m_text, m_at, tooLargeForMemory()));
                m_x += states.size();
            }
            if (m_at == m_text.size() || m_text[m_at] == '!')
                break;
            if (const auto done = readMark(); !done)
                return fail(errorAt(m_text, m_at, done.error().cause));
        }
        if (m_count >= 0)
            warnAt(m_countStart,
                   Text::tr("the pattern ends in a count with no letter after it; a live cell is "
                            "the letter o"));
        noteRowEnd();
        m_body.end = std::min(m_at + 1, m_text.size());
        return m_builder.build().map([this](const Cells& cells) {
            m_body.cells = cells;
            return m_body;
        });
    }

private:
    Cell pen() const { return {static_cast<std::int64_t>(m_x), static_cast<std::int64_t>(m_y)}; }

    WideInteger takeCount()
    {
        const WideInteger count = m_count < 0 ? 1 : m_count;
        m_count = -1;
        return count;
    }

    Result<void> readMark()
    {
        const char letter = m_text[m_at];
        if (isDigit(letter))
            return readDigits();
        if (letter == '$') {
            noteRowEnd();
            m_y += takeCount();
            m_x = m_origin.x;
        } else if (letter == '#') {
            skipComment();
        } else if (letter == '\xC2' && m_text.substr(m_at).starts_with("\xC2\xA0")) {
            ++m_at; // Web pages indent with no-break spaces.
        } else if (isBlank(letter)) {
            m_at = std::min(m_text.find_first_not_of(" \t\n", m_at), m_text.size()) - 1;
        } else {
            return readRun();
        }
        return {};
    }

    /// A line end may have split the count, so these digits may continue one.
    Result<void> readDigits()
    {
        if (m_count < 0) {
            m_countStart = m_at;
            if (m_text[m_at] == '0' && !m_body.warning)
                warnAt(m_at, Text::tr("a count starts with the digit 0; a live cell is the letter o"));
        }
        WideInteger count = std::max<WideInteger>(m_count, 0);
        std::size_t at = m_at;
        for (; at < m_text.size() && isDigit(m_text[at]) && count <= UINT64_MAX; ++at)
            count = count * 10 + (m_text[at] - '0');
        m_at = at - 1;
        m_count = count;
        if (count > UINT64_MAX)
            return fail(tooFarFromOrigin());
        return {};
    }

    Result<void> readRun()
    {
        const WideInteger length = takeCount();
        Result<int> state = m_text[m_at] == 'O' ? 1 : 0;
        if (!m_hasCapitals)
            state = readState(m_text, m_at, m_dialect);
        if (!state)
            return fail(state.error());
        if (*state >= m_dialect.states) {
            m_body.hasExtraStates = true;
            state = 1;
        }
        if (*state != 0) {
            if (m_x + length - 1 > farthest || m_y > farthest)
                return fail(tooFarFromOrigin());
            if (length > farthest)
                return fail(tooLargeForMemory());
            const bool fits =
                m_builder.addRun(pen(), static_cast<std::int64_t>(length), static_cast<State>(*state));
            if (!fits)
                return fail(tooLargeForMemory());
        }
        m_x += length;
        return {};
    }

    void skipComment()
    {
        const std::size_t end = std::min(m_text.find('\n', m_at), m_text.size());
        const std::string_view comment = m_text.substr(m_at + 1, end - m_at - 1);
        // The # is next to the $ on the keyboard.
        if (!m_body.warning && likenessToRuns(comment) != Likeness::None)
            warnAt(m_at,
                   Text::tr("this # starts a comment, so the cells after it in the line were not read"));
        m_at = std::min(end, m_text.size() - 1);
    }

    void noteRowEnd()
    {
        const auto capped = [](WideInteger size) {
            return static_cast<std::int64_t>(std::min<WideInteger>(size, INT64_MAX));
        };
        m_body.size.x = std::max(m_body.size.x, capped(m_x - m_origin.x));
        m_body.size.y = capped(m_y - m_origin.y + 1);
    }

    void warnAt(std::size_t offset, const QString& cause)
    {
        if (!m_body.warning)
            m_body.warning = errorAt(m_text, offset, cause);
    }

    std::string_view m_text;
    std::size_t m_at;
    Cell m_origin;
    RleDialect m_dialect;
    bool m_hasCapitals;
    WideInteger m_x;
    WideInteger m_y;
    /// The count is negative until a digit has been read.
    WideInteger m_count = -1;
    std::size_t m_countStart = 0;
    CellsBuilder m_builder;
    RleBody m_body;
};

} // namespace

QString noSuchState(std::int64_t state, int states)
{
    return Text::tr("the cell state %1 does not exist in a rule of %2 states").arg(state).arg(states);
}

Result<RleBody> readRuns(std::string_view text, std::size_t start, Cell origin, RleDialect dialect)
{
    return BodyReader(text, start, origin, dialect).read();
}

Result<Cells> readRleBody(std::string_view text, std::size_t start, Cell origin, RleDialect dialect)
{
    return readRuns(text, start, origin, dialect).map([](const RleBody& body) { return body.cells; });
}

} // namespace gridcade::life
