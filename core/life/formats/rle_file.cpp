#include "core/life/formats/rle_file.h"

#include "core/base/text.h"
#include "core/life/cells_builder.h"
#include "core/life/formats/rle_body.h"
#include "core/life/formats/text_lines.h"

#include <QRegularExpression>

namespace gridcade::life {
namespace {

/// Longer than any header or position, and short enough that matching a line costs little.
constexpr std::size_t longestHeader = 400;

/// What the lines before the body say.
struct Preamble {
    Credits credits;
    QStringList comments;
    Rule rule;
    std::int64_t generation = 0;
    std::optional<Cell> corner;
    Cell size;
};

Result<std::int64_t> readNumber(const QString& digits, std::int64_t least)
{
    const auto number = parseInteger(digits.toStdString());
    if (!number || *number < least || *number > farthest)
        return fail(Text::tr("%1 passes the limit of 2^62").arg(quoted(digits)));
    return *number;
}

Result<void> readPosition(const QString& line, Preamble& preamble)
{
    static const QRegularExpression corner(R"((?:Pos\s*=|^#[PR])\s*([-+]?\d+)[\s,]+([-+]?\d+))");
    static const QRegularExpression generation(R"(Gen\s*=\s*(\d[\d,]*))");
    if (const auto match = corner.match(line); match.hasMatch()) {
        const auto x = readNumber(match.captured(1), -farthest);
        const auto y = readNumber(match.captured(2), -farthest);
        if (!x || !y)
            return fail(x ? y.error() : x.error());
        preamble.corner = Cell{*x, *y};
    }
    if (const auto match = generation.match(line); match.hasMatch())
        return readNumber(match.captured(1).remove(','), 0).map([&](std::int64_t number) {
            preamble.generation = number;
        });
    return {};
}

Result<void> readHashLine(std::string_view line, Preamble& preamble)
{
    if (line.starts_with("#CXRLE") || line.starts_with("#P ") || line.starts_with("#R "))
        return readPosition(toQString(line.substr(0, longestHeader)), preamble);
    if (line.starts_with("#r "))
        return parseRule(trimmed(line.substr(2))).map([&](const Rule& rule) { preamble.rule = rule; });

    readComment(line, preamble.credits, preamble.comments);
    return {};
}

/// The length of a header that starts on the first line of the text, so that the body can follow; 0 if there
/// is none. A mail may have wrapped it.
Result<std::size_t> readHeader(std::string_view text, Preamble& preamble)
{
    static const QRegularExpression header(
        R"(x\s*=\s*(-?\d+)\s*,?\s*y\s*=\s*(-?\d+)\s*,?(?:\s*rule\s*=\s*(\S*?),?(?:\s|$))?)",
        QRegularExpression::CaseInsensitiveOption);
    text = text.substr(0, longestHeader);
    const std::string_view line = text.substr(0, text.find('\n'));
    if (line.find('=') == std::string_view::npos)
        return 0;
    // As Latin-1, so that offsets stay those of the bytes.
    QString start = QString::fromLatin1(text.data(), static_cast<qsizetype>(text.size()));
    const auto match = header.match(start.replace("\u00C2\u00A0", "  "));
    if (!match.hasMatch() || match.capturedStart() >= std::ssize(line))
        return 0;
    preamble.size = {match.captured(1).toLongLong(), match.captured(2).toLongLong()};
    if (match.capturedLength(3) > 0) {
        const std::string_view name = text.substr(match.capturedStart(3), match.capturedLength(3));
        // A header that ends in "rule =" names none, and this is the body.
        if (match.capturedStart(3) > std::ssize(line) && name.find_first_of("$!#") != std::string_view::npos)
            return match.capturedStart(3);
        const auto rule = parseRule(name);
        if (!rule)
            return fail(rule.error());
        preamble.rule = *rule;
    }
    return match.capturedEnd();
}

bool looksLikeBody(std::string_view line)
{
    const std::string_view cells = line.substr(0, line.find('!'));
    // RLE would count a doubled letter, so "boo!" is a word.
    if (cells.find_first_not_of("bo") == std::string_view::npos &&
        std::ranges::adjacent_find(cells) != cells.end())
        return false;
    return cells.find_first_not_of("0123456789bo$") == std::string_view::npos &&
           cells.find('o') != std::string_view::npos &&
           line.find_first_of("0123456789$!") != std::string_view::npos;
}

/// Golly's placement: centred on a bounded grid if the stated size fits, else in its corner.
Cell cornerOf(const Preamble& preamble)
{
    const Topology& grid = preamble.rule.topology;
    if (preamble.corner || grid.isEndless())
        return preamble.corner.value_or(Cell{});
    const auto fits = [](std::int64_t size, std::int64_t side) {
        return size > 0 && size <= (side == 0 ? farthest : side);
    };
    if (fits(preamble.size.x, grid.width) && fits(preamble.size.y, grid.height))
        return {-(preamble.size.x / 2), -(preamble.size.y / 2)};
    return {-(grid.width / 2), -(grid.height / 2)};
}

/// Returns where the body starts. A header anywhere wins over an earlier line that only looks like a body.
Result<std::size_t> readPreamble(std::string_view text, Preamble& preamble)
{
    std::optional<std::size_t> headerless;
    qint64 lineNumber = 1;
    for (std::size_t start = 0; start < text.size(); ++lineNumber) {
        const std::size_t end = std::min(text.find('\n', start), text.size());
        const std::string_view line = trimmed(text.substr(start, end - start));
        if (line.starts_with('#')) {
            if (const auto read = readHashLine(line, preamble); !read)
                return fail(read.error().cause, lineNumber);
        } else if (const auto header = readHeader(text.substr(start), preamble); !header) {
            return fail(header.error().cause, lineNumber);
        } else if (*header > 0) {
            return start + *header;
        } else if (!headerless && looksLikeBody(line)) {
            headerless = start;
        }
        start = end + 1;
    }
    if (!headerless)
        return fail(noPatternFound(), 1);
    return *headerless;
}

/// Where a body without its "!" ends: at a blank line that is followed by words and not by more of it.
std::size_t endOfOpenBody(std::string_view text, std::size_t body)
{
    bool hasStarted = false;
    bool followsBlank = false;
    for (TextLines lines(text.substr(body)); lines.next();) {
        const std::string_view line = lines.line();
        if (hasStarted && followsBlank && !line.empty() &&
            line.find_first_of("0123456789$") == std::string_view::npos)
            return line.data() - text.data();
        followsBlank = line.empty();
        hasStarted = hasStarted || !line.empty();
    }
    return text.size();
}

} // namespace

QString noPatternFound()
{
    return Text::tr("this is neither a Gridcade level nor a Life pattern");
}

Result<PatternFile> readRle(std::string_view text, QStringList& warnings)
{
    Preamble preamble;
    std::size_t end = 0;
    const auto cells = readPreamble(text, preamble).and_then([&](std::size_t body) {
        end = text.find('!', body);
        return readRleBody(end != std::string_view::npos ? text : text.substr(0, endOfOpenBody(text, body)),
                           body, cornerOf(preamble), {preamble.rule.states});
    });
    if (!cells)
        return fail(cells.error());
    PatternFile file{{*cells, preamble.rule, preamble.generation}, preamble.credits};
    file.credits.description = preamble.comments.join('\n');
    const bool isClosed = end != std::string_view::npos;
    if (Preamble next; isClosed && text.find('=', end) != std::string_view::npos &&
                       readPreamble(text.substr(end + 1), next) && next.size != Cell{})
        warnings << Text::tr("the text holds another pattern after this one, which was not read");
    if (const std::uint64_t rows = cells->isEmpty() ? 0 : cells->bounds()->height();
        !isClosed && std::cmp_less(rows, preamble.size.y))
        warnings << Text::tr("the pattern may be cut short: it lacks its closing ! and has %1 of its %2 rows")
                        .arg(rows)
                        .arg(preamble.size.y);
    clipToGrid(file.snapshot, warnings);
    return file;
}

void readComment(std::string_view line, Credits& credits, QStringList& comments)
{
    const bool hasLetter = line.size() == 2 || (line.size() > 2 && isBlank(line[2]));
    const std::size_t mark = hasLetter ? 3 : line.starts_with("# ") ? 2 : 1;
    const QString words = toQString(line.substr(std::min(mark, line.size())));
    if (line.starts_with("#N ") && credits.title.isEmpty())
        credits.title = words.trimmed();
    else if (line.starts_with("#O ") && credits.author.isEmpty())
        credits.author = words.trimmed();
    else
        comments << words;
}

QByteArray commentsOf(const Credits& credits)
{
    QString text;
    if (!credits.title.isEmpty())
        text += "#N " + credits.title.simplified() + '\n';
    if (!credits.author.isEmpty())
        text += "#O " + credits.author.simplified() + '\n';
    if (!credits.description.isEmpty()) {
        for (const QString& line : credits.description.split(QRegularExpression("\r\n?|\n")))
            text += ("#C " + line).trimmed() + '\n';
    }
    return text.remove(QChar::Null).toUtf8();
}

Result<QByteArray> writeRle(const PatternFile& file)
{
    const auto& [cells, rule, generation] = file.snapshot;
    if (cells.squares(blockShift) > mostBlocks)
        return fail(Text::tr("the pattern is too large for RLE; save it as .mc or .json"));
    const Rect bounds = cells.bounds().value_or(Rect{0, 0, -1, -1});
    QByteArray bytes = QString("#CXRLE Pos=%1,%2").arg(bounds.left).arg(bounds.top).toUtf8();
    bytes += generation == 0 ? "\n" : QString(" Gen=%1\n").arg(generation).toUtf8();
    bytes += commentsOf(file.credits);
    bytes += QString("x = %1, y = %2, rule = %3\n")
                 .arg(bounds.width())
                 .arg(bounds.height())
                 .arg(rule.text())
                 .toUtf8();
    for (const std::string& line : writeRleBody(cells, rule.states))
        bytes.append(line.c_str()).append('\n');
    return bytes;
}

} // namespace gridcade::life
