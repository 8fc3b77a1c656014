#include "core/life/formats/carried_rule.h"

#include "core/life/formats/rle_header.h"
#include "core/life/formats/text_lines.h"

namespace gridcade::life {
namespace {

/// A rule may also stand before its pattern, as it often does in a forum.
bool endsRule(const TextLines& lines)
{
    return lines.line().starts_with("[/code]") || lines.line().starts_with("```") ||
           (lines.line().starts_with('x') && findRleHeader(lines.text().substr(lines.start())) == 0);
}

} // namespace

std::optional<CarriedRule> takeCarriedRule(std::string& text)
{
    if (text.find("@RULE") == nowhere)
        return std::nullopt;
    CarriedRule rule;
    std::size_t start = nowhere;
    bool isMarked = false;
    TextLines lines(text);
    while (lines.next()) {
        const bool hasMark = lines.line().starts_with(carriedLineMark);
        if (start == nowhere) {
            isMarked = hasMark;
            if (nameInRuleFile(lines.line().substr(hasMark ? carriedLineMark.size() : 0)).empty())
                continue;
            start = lines.start();
            rule.linesBefore = lines.number() - 1;
        }
        if (isMarked ? !hasMark : endsRule(lines))
            break;
        const std::size_t from =
            isMarked ? text.find(carriedLineMark, lines.start()) + carriedLineMark.size() : lines.start();
        rule.text.append(text, from, std::min(text.find('\n', from), text.size()) - from).push_back('\n');
    }
    if (start == nowhere)
        return std::nullopt;
    text.replace(start, lines.start() - start, std::ranges::count(rule.text, '\n'), '\n');
    return rule;
}

QByteArray carriedLines(const Rule& rule, std::string_view prefix)
{
    QByteArray lines;
    if (!rule.file || rule.file->isOurs)
        return lines;
    for (const QByteArray& line : QByteArray::fromStdString(rule.file->text).chopped(1).split('\n'))
        lines.append(QByteArrayView(prefix)).append(line).append('\n');
    return lines;
}

tl::unexpected<Error> ruleFault(const Error& error, qint64 line)
{
    return error.line > 0 || !error.file.isEmpty() ? fail(error) : fail(error.cause, line);
}

} // namespace gridcade::life
