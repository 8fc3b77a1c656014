#include "core/life/formats/dblife_file.h"

#include "core/life/formats/listed_pattern.h"
#include "core/life/formats/picture_row.h"
#include "core/life/formats/stated_rule.h"
#include "core/life/formats/stray_lines.h"

#include <QRegularExpression>

namespace gridcade::life {
namespace {

constexpr std::string_view rowMarks = "0123456789.Oo*";
/// The editor's keys, which are those of vi: left, down, up, right, and the four diagonals.
constexpr std::string_view moveKeys = "hjklyubn";
constexpr std::array<Cell, 8> moveSteps{
    {{-1, 0}, {0, 1}, {0, -1}, {1, 0}, {-1, -1}, {1, -1}, {-1, 1}, {1, 1}}};

struct Header {
    QString name;
    std::int64_t population = 0;
    Cell size;
    std::int64_t generation = 0;
    qint64 line = 0;
};

/// Parses a line such as: ! "main" (cells 5 length 3 width 3 generation 0)
std::optional<Header> parseHeader(std::string_view line)
{
    static const QRegularExpression form(
        R"re(^!\s*"([^"]*)"\s*\(cells (\d{1,18}),? length (\d{1,18}),? width (\d{1,18}),? generation (\d{1,18})\))re");
    constexpr std::size_t longest = 300;
    if (!line.starts_with('!') || line.find("(cells") == nowhere)
        return std::nullopt;
    const auto match = form.match(toQString(line.substr(0, longest)).simplified());
    if (!match.hasMatch())
        return std::nullopt;
    const auto number = [&](int index) { return match.captured(index).toLongLong(); };
    return Header{match.captured(1), number(2), {number(4), number(3)}, number(5)};
}

/// Returns the keys of a line that moves the cursor and then sets the left margin there with @.
std::optional<std::string_view> movesIn(std::string_view line)
{
    const std::size_t end = line.find_first_not_of("0123456789hjklyubn");
    if (end == nowhere || (line.substr(end) != "@" && !line.substr(end).starts_with("@!")))
        return std::nullopt;
    if (end > 0 && isDigit(line[end - 1]))
        return std::nullopt;
    return line.substr(0, end);
}

/// Returns the line without any comment at its end. The result is empty if the line is not a row.
std::string_view countedRowIn(std::string_view line)
{
    const std::string_view row = trimmed(line.substr(0, line.find('!')));
    return row.find_first_not_of(rowMarks) == nowhere ? row : std::string_view();
}

/// Recognises a row such as "30", typed for "3O". A longer number alone under a pattern is more likely a
/// year.
bool endsInCount(std::string_view row)
{
    const bool mayBeYear =
        row.size() > 3 && row.find_first_not_of("0123456789.") == nowhere && isDigit(row[1]);
    return isDigit(row.back()) && !mayBeYear;
}

/// Takes the count from the start of the keys. It is 1 if there is none.
Result<std::int64_t> takeCount(std::string_view& keys)
{
    const std::string_view written = keys.substr(0, keys.find_first_not_of(decimalDigits));
    keys.remove_prefix(written.size());
    if (written.empty())
        return 1;
    if (written.starts_with('0'))
        return fail(Text::tr("a count does not start with 0; a live cell is the letter O"));
    const auto count = parseInteger(written);
    if (!count || *count >= farthest)
        return fail(tooFarFromOrigin());
    return *count;
}

class DblifeReader {
public:
    Result<PatternFile> read(TextLines lines, QStringList& warnings)
    {
        const std::size_t start = lines.start();
        std::size_t end = start;
        do {
            const Result<bool> goesOn = readLine(lines);
            if (!goesOn)
                return fail(goesOn.error().cause, lines.number());
            if (!*goesOn)
                break;
            if (!lines.line().empty())
                end = lines.endOfLine();
        } while (lines.next());

        auto file = m_pattern.finish(chooseRule(lines.text(), std::nullopt, warnings));
        warnOfStrayLines(lines.text(), start, end, likenessToCountedRow, warnings);
        if (m_unfinishedLine > 0)
            warnings << inLine(
                m_unfinishedLine,
                Text::tr("the last row ends in a count, with no cell after it; a live cell is the letter O"));
        if (file && m_header)
            applyHeader(*file, warnings);
        return file;
    }

private:
    /// Returns false if the pattern has ended before this line.
    Result<bool> readLine(const TextLines& lines)
    {
        const std::string_view line = lines.line();
        Result<void> result;
        if (const auto header = parseHeader(line)) {
            if (m_header)
                return fail(Text::tr("a second dblife object starts here; put each in a file of its own"));
            m_header = header;
            m_header->line = lines.number();
        } else if (line.starts_with('!') || line.starts_with('#')) {
            m_pattern.addComment(line.substr(1));
        } else if (const auto moves = movesIn(line)) {
            result = readMoves(*moves);
        } else if (line.empty() || !countedRowIn(line).empty()) {
            const std::string_view row = countedRowIn(line);
            result = readRow(row);
            if (!row.empty())
                m_unfinishedLine = endsInCount(row) ? lines.number() : 0;
        } else {
            return refuseDamagedRow(line).map([] { return false; });
        }
        return result.map([] { return true; });
    }

    Result<void> readMoves(std::string_view keys)
    {
        while (!keys.empty()) {
            const auto count = takeCount(keys);
            if (!count)
                return fail(count.error());
            if (auto moved = move(m_rowStart, moveSteps[moveKeys.find(keys.front())] * *count); !moved)
                return moved;
            keys.remove_prefix(1);
        }
        return {};
    }

    Result<void> readRow(std::string_view keys)
    {
        Cell pen = m_rowStart;
        while (true) {
            const auto count = takeCount(keys);
            if (!count)
                return fail(count.error());
            // A count at the end repeats the line end, which is how empty rows are written.
            if (keys.empty())
                return move(m_rowStart, {0, *count});
            Result<void> done = keys.front() == '.' ? Result<void>() : m_pattern.addRun(pen, *count);
            if (done)
                done = move(pen, {*count, 0});
            if (!done)
                return done;
            keys.remove_prefix(1);
        }
    }

    static Result<void> move(Cell& place, Cell by)
    {
        place = place + by;
        if (!wholePlane.contains(place))
            return fail(tooFarFromOrigin());
        return {};
    }

    void applyHeader(PatternFile& file, QStringList& warnings) const
    {
        // Every object that was not given a name is called "main".
        if (file.credits.title.isEmpty() && m_header->name != "main")
            file.credits.title = m_header->name;
        file.snapshot.generation = m_header->generation;
        const Cells& cells = file.snapshot.cells;
        const Rect bounds = cells.bounds().value_or(Rect{0, 0, -1, -1});
        if (cells.population() == static_cast<Population>(m_header->population) &&
            std::cmp_equal(bounds.width(), m_header->size.x) &&
            std::cmp_equal(bounds.height(), m_header->size.y))
            return;
        warnings << inLine(m_header->line,
                           Text::tr("the header gives %1 cells in %2 x %3, but the rows hold %4 in %5 x %6")
                               .arg(m_header->population)
                               .arg(m_header->size.x)
                               .arg(m_header->size.y)
                               .arg(toDecimal(cells.population()))
                               .arg(bounds.width())
                               .arg(bounds.height()));
    }

    ListedPattern m_pattern;
    std::optional<Header> m_header;
    Cell m_rowStart;
    /// Holds the line number of the last row so far if that ends in a count, and otherwise 0.
    qint64 m_unfinishedLine = 0;
};

} // namespace

bool isDblifeLine(std::string_view line)
{
    if (parseHeader(line) || (movesIn(line) && line.size() > 1))
        return true;
    // A 0 or a 1 in a picture is a typo, "3o" without a dot is RLE, and "12." numbers a paragraph.
    const std::string_view liveMarks = line.find('.') == nowhere ? "O*" : "Oo*";
    if (line.find_first_not_of(rowMarks) != nowhere || line.find_first_of(liveMarks) == nowhere)
        return false;
    const std::size_t first = line.find_first_of(decimalDigits);
    if (first == nowhere || line[first] == '0')
        return false;
    const std::size_t end = line.find_first_not_of(decimalDigits, first);
    return end != nowhere && line.substr(first, end - first) != "1";
}

Result<PatternFile> readDblife(TextLines lines, QStringList& warnings)
{
    return DblifeReader().read(lines, warnings);
}

} // namespace gridcade::life
