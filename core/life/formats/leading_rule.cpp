#include "core/life/formats/leading_rule.h"

#include "core/life/formats/text_lines.h"
#include "core/life/rules/rule_names.h"

#include <QRegularExpression>

namespace gridcade::life {
namespace {

bool isName(std::string_view words)
{
    return findRuleName(words.substr(0, words.find(':'))) != nullptr ||
           equalIgnoringCase(words, "LifeHistory");
}

/// Returns whether all the blanks are in places where a notation falls into parts, as in "B3 / S23 :T20, 20".
bool isOneNotation(std::string_view words)
{
    static const QRegularExpression parts(
        R"(^\S+(?:\s+(?:/|:[ptkcs]\d|[bs]\d)\S*|(?<=/)\s+[bsc\d]\S*|(?<=\d,)\s+\d+|(?<=\d),?\s+s$)*$)",
        QRegularExpression::CaseInsensitiveOption);
    return parts.match(toQString(words)).hasMatch();
}

/// Also accepts a comma in the place of the slash, as in "B36, S23".
Result<Rule> parseWords(std::string_view words)
{
    static const QRegularExpression comma(R"((?<=\d),\s*(?=[bs]\d*$))",
                                          QRegularExpression::CaseInsensitiveOption);
    auto rule = isName(words) ? parseRule(words, {}) : parseRule(words);
    if (rule)
        return rule;
    const auto withSlash = parseRule(toQString(words).replace(comma, "/").toStdString());
    return withSlash ? withSlash : rule;
}

} // namespace

std::string_view withoutPunctuation(std::string_view words)
{
    for (const std::string_view quote : {"\"", "'", "(", "[", "“", "‘"}) {
        if (words.starts_with(quote))
            words.remove_prefix(quote.size());
    }
    words = words.substr(0, words.find_last_not_of(",.;") + 1);
    for (const std::string_view quote : {"\"", "'", ")", "]", "”", "’"}) {
        if (words.ends_with(quote))
            words.remove_suffix(quote.size());
    }
    return words;
}

LeadingRule leadingRule(std::string_view words)
{
    constexpr std::size_t mostWords = 6;
    words = words.substr(0, words.find_first_of(";\n"));
    std::vector<std::size_t> ends;
    for (std::size_t at = 0; at != nowhere && ends.size() < mostWords;
         at = words.find_first_not_of(" \t", at)) {
        at = std::min(words.find_first_of(" \t", at), words.size());
        ends.push_back(at);
    }
    for (std::size_t count = ends.size(); count > 0; --count) {
        const std::string_view written = withoutPunctuation(words.substr(0, ends[count - 1]));
        if (count > 1 && !isName(written) && !isOneNotation(written))
            continue;
        if (const auto rule = parseWords(written)) {
            const bool hasBothLetters =
                written.find_first_of("bB") != nowhere && written.find_first_of("sS") != nowhere;
            const bool hasDigit = std::ranges::any_of(written, isDigit);
            const bool hasBothSides = hasDigit && (hasBothLetters || written.find('/') != nowhere);
            return {rule, ends[count - 1], hasBothSides || isName(written) || written.starts_with("MAP")};
        }
    }
    return {parseRule(withoutPunctuation(words.substr(0, ends.front()))), ends.front()};
}

} // namespace gridcade::life
