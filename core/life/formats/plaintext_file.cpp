#include "core/life/formats/plaintext_file.h"

#include "core/base/files.h"
#include "core/life/formats/listed_pattern.h"
#include "core/life/formats/picture_row.h"
#include "core/life/formats/stated_rule.h"
#include "core/life/formats/stray_lines.h"

#include <QRegularExpression>

namespace gridcade::life {
namespace {

/// Notices what is valid plaintext, but more probably the work of a mail program or a writer's ornament.
class PlaintextWarnings {
public:
    /// Takes each row that is not blank.
    void note(const TextLines& line, std::string_view row)
    {
        ++m_rows;
        if (m_rows == 1)
            m_first = line;
        else if (line.number() == m_lastLine + 1)
            m_hasTouchingRows = true;
        if (m_rows == 2)
            m_firstStandsApart = !m_hasTouchingRows || row.find_first_of("OX") != std::string_view::npos;
        m_lastLine = line.number();
        if (row.size() < line.line().size() && m_noteWarning.isEmpty())
            m_noteWarning = noteWarning(line.number(), line.line());
        noteIndent(line);
        noteMarks(line.number(), row);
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
        if (!m_noteWarning.isEmpty())
            warnings << m_noteWarning;
        if (m_indentedLine != 0)
            warnings << inLine(m_indentedLine, Text::tr("this row is not indented like the others, and its "
                                                        "blanks were left out; write a dead cell as a dot"));
        if (m_firstWithX != 0 && m_hasOtherLiveMark)
            warnings << inLine(m_firstWithX, Text::tr("the picture has X beside another mark for live cells, "
                                                      "and both were read as live"));
    }

private:
    void noteIndent(const TextLines& line)
    {
        if (m_rows == 2) {
            m_indent = line.indent();
            // Copying often loses the first row's indent, and any markup before it was blanked. So the first
            // row is in doubt only if it is a little deeper than the second.
            constexpr std::size_t shortestTag = 5;
            if (m_first.indent() > m_indent && m_first.indent() - m_indent < shortestTag)
                m_indentedLine = m_first.number();
        } else if (m_rows > 2 && line.indent() != m_indent && m_indentedLine == 0) {
            m_indentedLine = line.number();
        }
    }

    void noteMarks(qint64 number, std::string_view row)
    {
        const auto has = [&](char mark) { return row.find(mark) != std::string_view::npos; };
        if (m_firstWithX == 0 && (has('X') || has('x')))
            m_firstWithX = number;
        m_hasOtherLiveMark = m_hasOtherLiveMark || has('O') || has('o') || has('*');
    }

    qint64 m_rows = 0;
    qint64 m_lastLine = 0;
    TextLines m_first{std::string_view()};
    /// The first row stands apart if a blank line follows it, or if the next row has another mark for live
    /// cells.
    bool m_firstStandsApart = false;
    bool m_hasTouchingRows = false;
    QString m_noteWarning;
    std::size_t m_indent = 0;
    qint64 m_indentedLine = 0;
    qint64 m_firstWithX = 0;
    bool m_hasOtherLiveMark = false;
};

} // namespace

bool startsPlaintext(TextLines lines)
{
    const bool hasComment = lines.line().starts_with('!');
    while (hasComment && (lines.line().empty() || lines.line().starts_with('!'))) {
        if (!lines.next())
            return false;
    }
    int rows = 0;
    bool hasLive = false;
    bool hasDead = false;
    do {
        const std::string_view row = rowIn(lines.line());
        if (row.empty() && !lines.line().empty())
            return false;
        rows += row.empty() ? 0 : 1;
        hasLive = hasLive || row.find_first_not_of('.') != std::string_view::npos;
        hasDead = hasDead || row.find('.') != std::string_view::npos;
        const bool isProof = hasComment ? rows > 0 : rows > 1 && hasLive && hasDead;
        if (isProof)
            return true;
    } while (lines.next());
    return false;
}

Result<PatternFile> readPlaintext(TextLines lines, QStringList& warnings)
{
    ListedPattern pattern;
    PlaintextWarnings noticed;
    std::int64_t y = 0;
    const std::size_t start = lines.start();
    std::size_t end = start;
    do {
        const std::string_view line = lines.line();
        const std::string_view row = rowIn(line);
        if (line.empty()) {
            ++y;
            continue;
        }
        if (line.starts_with('!')) {
            pattern.addComment(line.substr(1));
        } else if (!row.empty()) {
            noticed.note(lines, row);
            if (const auto added = pattern.addRow({0, y}, row); !added)
                return fail(added.error().cause, lines.number());
            ++y;
        } else if (const auto words = refuseDamagedRow(line); !words) {
            return fail(words.error().cause, lines.number());
        } else {
            break;
        }
        end = lines.endOfLine();
    } while (lines.next());

    const Rule rule = chooseRule(lines.text(), std::nullopt, warnings);
    noticed.addTo(warnings);
    warnOfStrayLines(lines.text(), start, end, likenessToRow, warnings);
    return pattern.finish(rule);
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
    if (!file.credits.description.isEmpty()) {
        for (const QString& line : file.credits.description.split(QRegularExpression("\r\n?|\n")))
            head += '!' + line + '\n';
    }
    head.remove(QChar::Null);
    // The description may state a rule that the pattern has since left. The first statement counts.
    if (QStringList unused; chooseRule(head.toStdString(), std::nullopt, unused) != rule)
        head.prepend("!Rule: B3/S23\n");
    QByteArray bytes = head.toUtf8();
    const qsizetype start = bytes.size();
    const auto stride = static_cast<qsizetype>(bounds.width()) + 1;
    bytes.append((QByteArray(stride - 1, '.') + '\n').repeated(static_cast<qsizetype>(bounds.height())));
    cells.forEachAlive(
        [&](Cell cell) { bytes[start + (cell.y - bounds.top) * stride + (cell.x - bounds.left)] = 'O'; });
    return bytes;
}

} // namespace gridcade::life
