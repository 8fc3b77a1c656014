#include "core/life/formats/rle_file.h"

#include "core/base/text.h"
#include "core/life/cells_builder.h"
#include "core/life/formats/carried_rule.h"
#include "core/life/formats/comment_lines.h"
#include "core/life/formats/leading_rule.h"
#include "core/life/formats/rle_body.h"
#include "core/life/formats/rle_header.h"
#include "core/life/formats/stated_rule.h"
#include "core/life/formats/stray_lines.h"
#include "core/life/formats/text_lines.h"

#include <QRegularExpression>

namespace gridcade::life {
namespace {

/// This is longer than any position, and short enough that matching a line costs little.
constexpr std::size_t longestPosition = 400;

/// What the lines before the body say.
struct Preamble {
    Credits credits;
    QStringList comments;
    std::optional<Rule> rule;
    std::int64_t generation = 0;
    std::optional<Cell> corner;
    Cell size;
    /// The line number is 0 if there is no header.
    qint64 headerLine = 0;
    /// Where the header starts in the text, or the body if there is none.
    std::size_t start = 0;
    std::size_t body = 0;
    /// Whether a "!" follows.
    bool isClosed = false;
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
        return readPosition(toQString(line.substr(0, longestPosition)), preamble);
    if (line.starts_with("#r "))
        return leadingRule(trimmed(line.substr(2))).rule.map([&](const Rule& rule) { preamble.rule = rule; });

    readComment(line, preamble.credits, preamble.comments);
    return {};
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

/// Places the pattern as Golly does: centred on a bounded grid if the stated size fits, else in its corner.
Cell cornerOf(const Preamble& preamble, const Topology& grid)
{
    if (preamble.corner || grid.isEndless())
        return preamble.corner.value_or(Cell{});
    const auto fits = [](std::int64_t size, std::int64_t side) {
        return size > 0 && size <= (side == 0 ? farthest : side);
    };
    if (fits(preamble.size.x, grid.width) && fits(preamble.size.y, grid.height))
        return {-(preamble.size.x / 2), -(preamble.size.y / 2)};
    return {-(grid.width / 2), -(grid.height / 2)};
}

/// A header anywhere wins over an earlier line that only looks like a body.
Result<Preamble> readPreamble(std::string_view text, const RuleShelf& shelf)
{
    Preamble preamble;
    std::optional<std::size_t> headerless;
    for (TextLines lines(text); lines.next();) {
        const std::string_view rest = text.substr(lines.start());
        if (lines.line().starts_with('#')) {
            if (const auto read = readHashLine(lines.line(), preamble); !read)
                return fail(read.error().cause, lines.number());
        } else if (const auto start = findRleHeader(rest)) {
            const auto header = readRleHeader(rest, *start, shelf);
            if (!header)
                return ruleFault(header.error(), lines.number());
            if (header->rule)
                preamble.rule = header->rule;
            preamble.size = header->size;
            preamble.headerLine = lines.number();
            preamble.start = lines.start();
            preamble.body = lines.start() + header->length;
            return preamble;
        } else if (!headerless && looksLikeBody(lines.line())) {
            headerless = lines.start();
        }
    }
    if (!headerless)
        return fail(noPatternFound(), 1);
    preamble.start = *headerless;
    preamble.body = *headerless;
    return preamble;
}

/// Finds where a body without its "!" ends: at a blank line that is followed by words and not by more of it.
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

/// A header's size is only a hint to Golly, but a body that does not match it has often lost something.
bool contradictsHeader(const Preamble& preamble, const RleBody& body, const Rect& used)
{
    const Cell stated = preamble.size;
    if (stated.x <= 0 || stated.y <= 0)
        return false;
    if (std::cmp_greater(used.width(), stated.x) || std::cmp_greater(used.height(), stated.y))
        return true;
    // On a bounded grid the size places the pattern, and so is often that of the whole grid.
    const bool isPlacedBySize = preamble.rule && !preamble.rule->topology.isEndless();
    return !isPlacedBySize && (body.size.x < stated.x || body.size.y < stated.y);
}

/// One typo tends to show in several ways, so only the most telling is named.
void warnOfDamage(std::string_view text, const Preamble& preamble, const RleBody& body, Cell corner,
                  QStringList& warnings)
{
    const auto bounds = body.cells.bounds();
    const std::uint64_t rows = bounds ? bounds->height() : 0;
    const Cell last = bounds ? bounds->bottomRight() : corner - Cell{1, 1};
    const Rect used{corner.x, corner.y, last.x, last.y};
    if (!preamble.isClosed && std::cmp_less(rows, preamble.size.y)) {
        warnings << Text::tr("the pattern may be cut short: it lacks its closing ! and has %1 of its %2 rows")
                        .arg(rows)
                        .arg(preamble.size.y);
    } else if (body.warning) {
        warnings << body.warning->message();
    } else if (contradictsHeader(preamble, body, used)) {
        const std::size_t first = std::min(text.find_first_not_of(" \t\n", preamble.body), text.size());
        warnings << inLine(errorAt(text, first, {}).line,
                           Text::tr("the cells that start here take up %1 x %2, but the header in line %3 "
                                    "gives %4 x %5; a part may be lost or mistyped")
                               .arg(used.width())
                               .arg(used.height())
                               .arg(preamble.headerLine)
                               .arg(preamble.size.x)
                               .arg(preamble.size.y));
    }
}

/// Whatever follows the "!" is a comment, with or without a mark.
void readClosingComments(std::string_view text, Preamble& preamble)
{
    const std::string_view comments = trimmed(text);
    for (TextLines lines(comments); !comments.empty() && lines.next();) {
        if (lines.line().starts_with('#'))
            readComment(lines.line(), preamble.credits, preamble.comments);
        else
            preamble.comments << toQString(lines.line());
    }
}

bool holdsHeader(std::string_view text)
{
    for (TextLines lines(text); lines.next();) {
        if (findRleHeader(text.substr(lines.start())))
            return true;
    }
    return false;
}

} // namespace

QString noPatternFound()
{
    return Text::tr("this is neither a Gridcade level nor a Life pattern");
}

Result<PatternFile> readRle(std::string_view text, QStringList& warnings, const RuleShelf& shelf)
{
    auto preamble = readPreamble(text, shelf);
    if (!preamble)
        return fail(preamble.error());
    const Rule rule = chooseRule(text, preamble->rule, warnings);
    const Cell corner = cornerOf(*preamble, rule.topology);
    preamble->isClosed = text.find('!', preamble->body) != std::string_view::npos;
    const std::size_t end = preamble->isClosed ? text.size() : endOfOpenBody(text, preamble->body);
    const auto body = readRuns(text.substr(0, end), preamble->body, corner, {rule.states});
    if (!body)
        return fail(body.error());

    warnOfDamage(text, *preamble, *body, corner, warnings);
    const bool hasAnother = holdsHeader(text.substr(body->end));
    if (hasAnother)
        warnings << Text::tr("the text holds another pattern after this one, which was not read");
    warnOfStrayLines(text, preamble->start, hasAnother ? text.size() : body->end, likenessToRuns, warnings);

    if (!hasAnother)
        readClosingComments(text.substr(body->end), *preamble);
    PatternFile file{{body->cells, rule, preamble->generation}, preamble->credits};
    file.credits.description = preamble->comments.join('\n');
    clipToGrid(file.snapshot, warnings);
    return file;
}

Result<QByteArray> writeRle(const PatternFile& file)
{
    const auto& [cells, rule, generation] = file.snapshot;
    if (cells.squares(blockShift) > mostBlocks)
        return fail(Text::tr("the pattern is too large for RLE; save it as .mc or .json"));
    const Rect bounds = cells.bounds().value_or(Rect{0, 0, -1, -1});
    QByteArray bytes = QString("#CXRLE Pos=%1,%2").arg(bounds.left).arg(bounds.top).toUtf8();
    bytes += generation == 0 ? "\n" : QString(" Gen=%1\n").arg(generation).toUtf8();
    bytes += writeComments(file.credits);
    bytes += QString("x = %1, y = %2, rule = %3\n")
                 .arg(bounds.width())
                 .arg(bounds.height())
                 .arg(rule.text())
                 .toUtf8();
    for (const std::string& line : writeRleBody(cells, rule.states))
        bytes.append(line.c_str()).append('\n');
    return bytes + carriedLines(rule);
}

Result<QByteArray> writeForumPost(const PatternFile& file)
{
    // The place on an endless plane means nothing to a reader.
    const bool needsPosition = file.snapshot.generation != 0 || !file.snapshot.rule.topology.isEndless();
    return writeRle(file).map([&](const QByteArray& rle) {
        return QByteArray("[code]\n" + (needsPosition ? rle : rle.sliced(rle.indexOf('\n') + 1)) +
                          "[/code]\n");
    });
}

} // namespace gridcade::life
