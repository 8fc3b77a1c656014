#include "core/life/formats/picture_files.h"

#include "core/base/files.h"
#include "core/life/cells_builder.h"

#include <QRegularExpression>

namespace gridcade::life {
namespace {

Result<void> addRow(CellsBuilder& builder, Cell start, std::string_view row)
{
    if (start.y > farthest || start.x > farthest - std::ssize(row) + 1)
        return fail(tooFarFromOrigin());
    for (std::size_t first = row.find_first_not_of('.'); first < row.size();) {
        const std::size_t end = std::min(row.find('.', first), row.size());
        if (!builder.addRun(start + Cell{static_cast<std::int64_t>(first), 0},
                            static_cast<std::int64_t>(end - first)))
            return fail(tooLargeForMemory());
        first = row.find_first_not_of('.', end);
    }
    return {};
}

Result<Cell> readPlace(std::string_view text)
{
    const std::size_t gap = std::min(text.find_first_of(" \t,"), text.size());
    const auto x = parseInteger(text.substr(0, gap));
    const auto y = parseInteger(text.substr(std::min(gap + 1, text.size())));
    if (!x || !y || !wholePlane.contains(Cell{*x, *y}))
        return fail(Text::tr("%1 is not two whole numbers within 2^62 of the origin")
                        .arg(quoted(toQString(text.substr(0, 80)))));
    return Cell{*x, *y};
}

/// A line that is mostly cells is a row with a slip in it, and not the words that follow a pattern.
Result<void> refuseDamagedRow(std::string_view line)
{
    const auto marks = std::ranges::count_if(line, [](char mark) { return isPictureRow({&mark, 1}); });
    if (2 * marks <= std::ssize(line))
        return {};
    return fail(
        Text::tr("%1 does not belong in a row, which is made of . for dead cells and O or * for live ones")
            .arg(quoted(toQString(line.substr(line.find_first_not_of(".*Oo"), 4)).left(1))));
}

/// What the three formats share. `readLine` returns whether the pattern goes on.
class Reader {
public:
    template <typename ReadLine>
    Result<PatternFile> read(TextLines lines, const ReadLine& readLine)
    {
        for (bool goesOn = true; goesOn; goesOn = goesOn && lines.next()) {
            const Result<bool> result = readLine(lines);
            if (!result)
                return fail(result.error().cause, lines.number());
            goesOn = *result;
        }
        file.credits.description = m_comments.join('\n').trimmed();
        return builder.build().map([this](const Cells& cells) {
            file.snapshot.cells = cells;
            return file;
        });
    }

    void addComment(std::string_view words)
    {
        const QString text = toQString(trimmed(words));
        if (text.startsWith("Name:") && file.credits.title.isEmpty())
            file.credits.title = text.section(':', 1).trimmed();
        else if (text.startsWith("Author:") && file.credits.author.isEmpty())
            file.credits.author = text.section(':', 1).trimmed();
        else
            m_comments << text;
    }

    /// A line of Life 1.05 or 1.06 that starts with # and gives no place.
    Result<void> addHashLine(const TextLines& lines)
    {
        if (const auto rule = lines.after("#R"))
            return parseRule(*rule).map([this](const Rule& parsed) { file.snapshot.rule = parsed; });
        if (!lines.after("#Life") && lines.line() != "#N")
            addComment(lines.line().substr(
                lines.line().size() == 2 || (lines.line().size() > 2 && isBlank(lines.line()[2])) ? 2 : 1));
        return {};
    }

    PatternFile file;
    CellsBuilder builder;

private:
    QStringList m_comments;
};

/// Notices what is valid plaintext, but more probably the work of a mail program or a writer's ornament.
class Doubts {
public:
    /// Takes each row that is not blank.
    void note(const TextLines& row)
    {
        if (++m_rows == 1)
            m_first = row;
        else if (row.number() == m_lastLine + 1)
            m_hasTouchingRows = true;
        if (m_rows == 2)
            m_firstStandsApart = !m_hasTouchingRows || row.line().find('O') != std::string_view::npos;
        m_lastLine = row.number();
    }

    void addTo(QStringList& warnings) const
    {
        if (m_rows > 1 && !m_hasTouchingRows)
            warnings << Text::tr("a blank line follows each row, and was read as a row of dead cells; if the "
                                 "text is double-spaced, take those lines out");
        else if (m_firstStandsApart && m_first.line().find_first_not_of('*') == std::string_view::npos)
            warnings << Text::tr("line %1 was read as a row of live cells; if it is no part of the pattern, "
                                 "take it out")
                            .arg(m_first.number());
    }

private:
    qint64 m_rows = 0;
    qint64 m_lastLine = 0;
    TextLines m_first{std::string_view()};
    /// By a blank line, or by the mark that the next row has for live cells.
    bool m_firstStandsApart = false;
    bool m_hasTouchingRows = false;
};

constexpr auto goOn = [] { return true; };

} // namespace

bool isPictureRow(std::string_view line)
{
    return !line.empty() && line.find_first_not_of(".*Oo") == std::string_view::npos;
}

Result<PatternFile> readPlaintext(TextLines lines, QStringList& warnings)
{
    Reader reader;
    Doubts doubts;
    std::int64_t y = 0;
    auto file = reader.read(lines, [&](const TextLines& at) -> Result<bool> {
        if (at.line().starts_with('!')) {
            reader.addComment(at.line().substr(1));
            return true;
        }
        if (isPictureRow(at.line()))
            doubts.note(at);
        else if (!at.line().empty())
            return refuseDamagedRow(at.line()).map([] { return false; });
        return addRow(reader.builder, {0, y++}, at.line()).map(goOn);
    });
    doubts.addTo(warnings);
    return file;
}

Result<PatternFile> readLife105(TextLines lines)
{
    Reader reader;
    Cell pen;
    return reader.read(lines, [&](const TextLines& at) -> Result<bool> {
        if (const auto place = at.after("#P"))
            return (place->empty() ? Cell{} : readPlace(*place))
                .map([&](Cell corner) { pen = corner; })
                .map(goOn);
        if (at.line().starts_with('#'))
            return reader.addHashLine(at).map(goOn);
        if (isPictureRow(at.line()))
            return addRow(reader.builder, {pen.x, pen.y++}, at.line()).map(goOn);
        return at.line().empty() ? true : refuseDamagedRow(at.line()).map([] { return false; });
    });
}

Result<PatternFile> readLife106(TextLines lines)
{
    Reader reader;
    return reader.read(lines, [&](const TextLines& at) -> Result<bool> {
        if (at.line().starts_with('#'))
            return reader.addHashLine(at).map(goOn);
        const std::string_view digits =
            at.line().substr(std::min(at.line().find_first_not_of("+-"), at.line().size()));
        if (digits.empty() || !isDigit(digits.front()))
            return at.line().empty();
        return readPlace(at.line())
            .and_then([&](Cell cell) { return addRow(reader.builder, cell, "*"); })
            .map(goOn);
    });
}

Result<QByteArray> writePlaintext(const PatternFile& file)
{
    const auto& [cells, rule, generation] = file.snapshot;
    if (rule != Rule())
        return fail(Text::tr("plaintext cannot hold the rule %1; save it as .rle or .json").arg(rule.text()));
    const Rect bounds = cells.bounds().value_or(Rect{});
    if (Population{bounds.width() + 1} * bounds.height() > largestFile / 2)
        return fail(Text::tr("the pattern is too large for plaintext; save it as .rle, .mc or .json"));

    QString head = "!Name: " + file.credits.title.simplified() + '\n';
    if (!file.credits.author.isEmpty())
        head += "!Author: " + file.credits.author.simplified() + '\n';
    for (const QString& line : file.credits.description.isEmpty()
                                   ? QStringList()
                                   : file.credits.description.split(QRegularExpression("\r\n?|\n")))
        head += '!' + line + '\n';
    QByteArray bytes = head.remove(QChar::Null).toUtf8();
    const qsizetype start = bytes.size();
    const auto stride = static_cast<qsizetype>(bounds.width()) + 1;
    bytes.append((QByteArray(stride - 1, '.') + '\n').repeated(static_cast<qsizetype>(bounds.height())));
    cells.forEachAlive(
        [&](Cell cell) { bytes[start + (cell.y - bounds.top) * stride + (cell.x - bounds.left)] = 'O'; });
    return bytes;
}

} // namespace gridcade::life
