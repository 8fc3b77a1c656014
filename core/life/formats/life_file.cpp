#include "core/life/formats/life_file.h"

#include "core/life/formats/leading_rule.h"
#include "core/life/formats/listed_pattern.h"
#include "core/life/formats/picture_row.h"
#include "core/life/formats/stated_rule.h"
#include "core/life/formats/stray_lines.h"

namespace gridcade::life {
namespace {

std::optional<Cell> parsePlace(std::string_view text)
{
    if (text.starts_with('(') && text.ends_with(')'))
        text = trimmed(text.substr(1, text.size() - 2));
    std::size_t gap = text.find_first_of(",;");
    if (gap == nowhere)
        gap = text.find_first_of(" \t");
    if (gap == nowhere)
        return std::nullopt;
    const auto x = parseInteger(text.substr(0, gap));
    const auto y = parseInteger(text.substr(gap + 1));
    if (!x || !y)
        return std::nullopt;
    return Cell{*x, *y};
}

Result<Cell> readPlace(std::string_view text)
{
    const auto place = parsePlace(text);
    if (!place || !wholePlane.contains(*place))
        return fail(Text::tr("%1 is not two whole numbers within 2^62 of the origin")
                        .arg(quoted(toQString(text.substr(0, 80)))));
    return *place;
}

class LifeReader {
public:
    explicit LifeReader(QStringList& warnings) : m_warnings(warnings) {}

    Result<PatternFile> read(TextLines lines)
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
            m_followsBlank = lines.line().empty();
        } while (lines.next());

        if (!m_rule && m_saysNormalRule)
            m_rule = Rule();
        const Rule rule = chooseRule(lines.text(), m_rule, m_warnings);
        if (!m_firstUnreadWarning.isEmpty())
            m_warnings << m_firstUnreadWarning;
        if (m_unreadLines > 1)
            m_warnings.last() +=
                Text::tr(" (further lines that were not read in full: %1)").arg(m_unreadLines - 1);
        warnOfStrayLines(lines.text(), start, end, likenessToCells, m_warnings);
        return m_pattern.finish(rule);
    }

private:
    /// Returns false if the pattern has ended before this line.
    Result<bool> readLine(const TextLines& lines)
    {
        const std::string_view line = lines.line();
        Result<void> result;
        if (line.starts_with('#'))
            result = readHashLine(lines);
        else if (mayHaveRows() && !rowIn(line).empty())
            result = readRow(lines);
        else if (isMeantAsCoordinates(line))
            result = readCoordinates(line);
        else if (!line.empty())
            return readWords(lines);
        return result.map([] { return true; });
    }

    Result<void> readHashLine(const TextLines& lines)
    {
        const std::string_view line = lines.line();
        const auto afterR = lines.after("#R");
        if (lines.after("#P") || (line.starts_with("#P") && parsePlace(line.substr(2)))) {
            m_hasBlock = true;
            return moveTo(trimmed(line.substr(2)), m_pen);
        }
        // In Xlife the coordinates that follow #R count from a place, and those that follow #A from the
        // origin.
        if (afterR && (afterR->empty() || parsePlace(*afterR)))
            return moveTo(*afterR, m_origin);
        if (afterR)
            return leadingRule(*afterR).rule.map([this](const Rule& rule) { m_rule = rule; });
        if (line == "#A") {
            m_origin = {};
        } else if (line == "#N") {
            m_saysNormalRule = true;
        } else if (line.starts_with("#I ")) {
            noteUnreadLine(inLine(lines.number(), Text::tr("%1 includes another pattern, which was not read")
                                                      .arg(quoted(toQString(line.substr(0, 80))))));
        } else if (line.starts_with("#.") && likenessToRow(line) != Likeness::None) {
            noteUnreadLine(strayLineWarning(lines.number(), line));
        } else if (!isLifeVersionLine(line) && !lines.after("#Life")) {
            const bool hasLetter = line.size() == 2 || (line.size() > 2 && isBlank(line[2]));
            m_pattern.addComment(line.substr(hasLetter ? 2 : 1));
        }
        return {};
    }

    static Result<void> moveTo(std::string_view place, Cell& corner)
    {
        return (place.empty() ? Cell{} : readPlace(place)).map([&](Cell found) { corner = found; });
    }

    /// Below a list of coordinates, a line of stars is an ornament.
    bool mayHaveRows() const { return m_hasBlock || m_hasRows || !m_hasCoordinates; }

    Result<void> readRow(const TextLines& lines)
    {
        const std::string_view row = rowIn(lines.line());
        if (row.size() < lines.line().size())
            noteUnreadLine(noteWarning(lines.number(), lines.line()));
        m_hasRows = true;
        const Cell start = m_pen;
        ++m_pen.y;
        return m_pattern.addRow(start, row);
    }

    /// Also accepts faulty coordinates, which must be refused and not taken for words.
    bool isMeantAsCoordinates(std::string_view line) const
    {
        const std::size_t first = line.find_first_not_of("+-(");
        if (first == nowhere || !isDigit(line[first]))
            return false;
        const bool isAllNumbers = line.find_first_not_of("0123456789+-(),; \t") == nowhere;
        if (m_hasCoordinates && !m_followsBlank)
            return true;
        return m_hasRows ? isCoordinateLine(line) : isAllNumbers;
    }

    Result<void> readCoordinates(std::string_view line)
    {
        m_hasCoordinates = true;
        const auto place = readPlace(line);
        if (!place)
            return fail(place.error());
        // This is the only sum of two coordinates that does not fit in 64 bits.
        if (std::min(place->x, m_origin.x) == farthest || std::min(place->y, m_origin.y) == farthest)
            return fail(tooFarFromOrigin());
        return m_pattern.addRun(m_origin + *place, 1);
    }

    /// Words end the pattern, unless more of it follows. They may be a comment that a mail has wrapped.
    Result<bool> readWords(const TextLines& lines)
    {
        if (mayHaveRows()) {
            if (const auto words = refuseDamagedRow(lines.line()); !words)
                return fail(words.error());
        }
        TextLines next = lines;
        const bool hasNext = next.next();
        const bool touchesCells = hasNext && (isPictureRow(next.line()) || isCoordinateLine(next.line()));
        const bool hasStarted = m_hasRows || m_hasCoordinates;
        if (hasStarted && !(hasNext && next.after("#P")) && (m_followsBlank || !touchesCells))
            return false;
        if (likenessToCells(lines.line()) != Likeness::None)
            noteUnreadLine(strayLineWarning(lines.number(), lines.line()));
        else if (hasStarted && touchesCells)
            noteUnreadLine(inLine(lines.number(), Text::tr("%1 stands among the cells, and was left out")
                                                      .arg(quoted(toQString(lines.line().substr(0, 80))))));
        return true;
    }

    void noteUnreadLine(const QString& warning)
    {
        if (m_unreadLines == 0)
            m_firstUnreadWarning = warning;
        ++m_unreadLines;
    }

    QStringList& m_warnings;
    ListedPattern m_pattern;
    std::optional<Rule> m_rule;
    bool m_saysNormalRule = false;
    /// Where the next row starts.
    Cell m_pen;
    /// Coordinates count from this cell.
    Cell m_origin;
    bool m_hasBlock = false;
    bool m_hasRows = false;
    bool m_hasCoordinates = false;
    bool m_followsBlank = false;
    /// One warning stands for all the lines that were not read in full.
    QString m_firstUnreadWarning;
    qint64 m_unreadLines = 0;
};

} // namespace

bool isLifeVersionLine(std::string_view line)
{
    constexpr std::string_view tag = "#Life";
    if (!equalIgnoringCase(line.substr(0, tag.size()), tag))
        return false;
    const std::string_view version = trimmed(line.substr(tag.size()));
    return version.size() > 2 && isDigit(version[0]) && version[1] == '.';
}

bool isCoordinateLine(std::string_view line)
{
    constexpr std::size_t longest = 100;
    const bool mayBe =
        !line.empty() && line.size() <= longest && (isDigit(line.back()) || line.back() == ')');
    return mayBe && parsePlace(line).has_value();
}

Result<PatternFile> readLifeFile(TextLines lines, QStringList& warnings)
{
    return LifeReader(warnings).read(lines);
}

} // namespace gridcade::life
