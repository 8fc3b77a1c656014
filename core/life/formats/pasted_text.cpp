#include "core/life/formats/pasted_text.h"

#include "core/base/text.h"

#include <QRegularExpression>
#include <span>

namespace gridcade::life {
namespace {

/// A longer text came as a file, and was not pasted.
constexpr std::size_t longestPaste = 1 << 18;

/// Marks are blanked and not removed, so that lines and columns stay as they were.
void blankMarkup(std::span<char> line)
{
    constexpr std::array<std::string_view, 12> tags{"[code]", "[/code]", "[quote]", "[/quote]",
                                                    "<pre>",  "</pre>",  "<code>",  "</code>",
                                                    "<br>",   "<br/>",   "<br />",  "`"};
    const std::string_view text(line.data(), line.size());
    bool isAtStart = true;
    bool isComment = false;
    for (std::size_t at = 0; at < line.size(); ++at) {
        if (at > 0 && !isBlank(line[at - 1]))
            isAtStart = false;
        isComment = isComment || (isAtStart && (line[at] == '#' || line[at] == '!'));
        if (isAtStart && line[at] == '>')
            line[at] = ' ';
        if (line[at] != '[' && line[at] != '<' && line[at] != '`')
            continue;
        for (const std::string_view tag : tags) {
            // A comment is its author's own words, up to a tag that closes the line.
            const bool closesLine =
                at + tag.size() == line.size() && (tag.starts_with("<br") || tag.find('/') == 1);
            if (equalIgnoringCase(text.substr(at, tag.size()), tag) && (!isComment || closesLine))
                std::ranges::fill(line.subspan(at, tag.size()), ' ');
        }
    }
}

void blankAllMarkup(std::string& text)
{
    // Few lines have any, so only those are looked at closely.
    for (const char mark : {'>', ']', '`'}) {
        for (std::size_t at = text.find(mark); at != std::string::npos; at = text.find(mark, at)) {
            const std::size_t start = text.rfind('\n', at) + 1;
            at = std::min(text.find('\n', at), text.size());
            blankMarkup({text.data() + start, at - start});
        }
    }
}

std::string withoutQuotedPrintable(const std::string& text)
{
    static const QRegularExpression encodedHeader(R"(^[^#!\n]{0,200}x ?=3D ?\d)",
                                                  QRegularExpression::MultilineOption);
    if (text.find("=3D") == std::string::npos || !encodedHeader.match(toQString(text)).hasMatch())
        return text;
    return QByteArray::fromPercentEncoding(QByteArray::fromStdString(text).replace("=\n", ""), '=')
        .toStdString();
}

QString repaired(QString line)
{
    static const QRegularExpression speaker(
        R"(^\s*(?:\[?\d\d?:\d\d[\d: APM]{0,6}\]?\s*(?:<[^>]{1,40}>|[^\s:]{1,40}:)|Code: Select all))");
    static const QRegularExpression comment(R"(^[\s>]*[#!])");
    static const QRegularExpression unseen(R"([\x{AD}\x{200B}-\x{200D}\x{2060}\x{FEFF}]|\\(?=[$!*]))");
    if (const auto match = speaker.match(line); match.hasMatch())
        line.replace(0, match.capturedLength(), QString(match.capturedLength(), ' '));
    if (line.contains(comment))
        return line;
    if (line.contains('='))
        line.replace("**", "  ");
    return line.remove(unseen).replace(QChar(0x2026), "...").replace(QChar::Nbsp, ' ');
}

} // namespace

void undoPasting(std::string& text)
{
    if (text.size() <= longestPaste) {
        QStringList lines = toQString(withoutQuotedPrintable(text)).split('\n');
        std::ranges::transform(lines, lines.begin(), repaired);
        text = lines.join('\n').toStdString();
    }
    blankAllMarkup(text);
}

std::string patternInSentence(std::string_view text)
{
    static const QRegularExpression pattern(
        R"((?<![\w$])(?:(?=[\dbo$]*o)[\dbo]*+\$[\dbo$]*+!|x[spq]\d++_[\da-z]++(?:_[\da-z]++)*+(?:/[\w-]++)?(?!\w)))");
    return text.size() > longestPaste ? std::string()
                                      : pattern.match(toQString(text)).captured().toStdString();
}

} // namespace gridcade::life
