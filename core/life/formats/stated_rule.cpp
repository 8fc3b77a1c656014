#include "core/life/formats/stated_rule.h"

#include "core/life/formats/leading_rule.h"
#include "core/life/formats/rle_header.h"
#include "core/life/formats/text_lines.h"
#include "core/life/rules/rule_names.h"

#include <QRegularExpression>

namespace gridcade::life {
namespace {

/// Words stand before or after a pattern, so only so many bytes at either end of a vast text are searched.
constexpr std::size_t searchedAtEachEnd = 1 << 17;
constexpr std::size_t longestSearchedLine = 2000;

/// How firmly a line says that the pattern is meant for a rule, from the weakest up.
enum class Claim : std::uint8_t {
    /// The line only mentions it, as in "A replicator in HighLife".
    Mention,
    /// The line has "rule = B36/S23" among other words.
    Field,
    /// The line has a Catagolue link, which may be to a related object.
    Link,
    /// The line is there to give the rule.
    Statement,
};

struct FoundRule {
    Result<Rule> rule;
    Claim claim = Claim::Mention;
    /// If the words are no notation, they may name a rule file.
    std::string words;
    qint64 line = 0;
};

/// Returns a comment without its mark, such as "!" or "#C".
QString wordsOf(const QString& line)
{
    static const QRegularExpression mark(R"(^(?:#[A-Za-z](?=\s)|[#!;%]+|//)?[\s*-]*)");
    return QString(line).remove(mark);
}

/// Finds a line such as "#r 23/36". A capital R means the same in Life 1.05 and macrocell, but gives a
/// position in RLE and Xlife.
std::optional<FoundRule> findInRuleLine(const QString& line)
{
    static const QRegularExpression ruleLine(R"(^#[rRU]\s+(?![-+]?\d+[\s,]+[-+]?\d+)(\S.*))");
    const auto match = ruleLine.match(line);
    if (!match.hasMatch())
        return std::nullopt;
    return FoundRule{leadingRule(match.captured(1).toStdString()).rule, Claim::Statement,
                     match.captured(1).toStdString()};
}

std::optional<FoundRule> findInLink(const QString& words)
{
    static const QRegularExpression link(
        R"((?:\b(?:x[spq]\d+|yl\d+|ov|zz)_\w++/|catagolue\.[\w.]++/(?:census/|rule/|haul/|hashsoup/\w++/\w++/)))"
        R"(([\w-]++))");
    const auto match = link.match(words);
    if (!match.hasMatch())
        return std::nullopt;
    return FoundRule{parseRule(match.captured(1).toStdString()), Claim::Link};
}

/// Finds a rule with its letters, since "5/12" is more often a date. It needs none beside the word "rule", or
/// if it is as near to Conway's as "23/36".
std::optional<FoundRule> findNotation(const QString& words)
{
    static const QRegularExpression notation(
        R"((?<![\w$-])(?:g\d+/?)?(?:b\d[-\da-z]{0,80}?[/_]?s|b/s\d|s\d*+/b\d)[-\da-z]*+(?:/[cg]?\d++[hv]?)?)"
        R"((?::[ptkcs]\d[\d*+,-]*)?(?![\w$])|\brules?\s*[:=]?\s*\K\d*+/\d++(?:/\d++)?[hv]?\b)"
        R"(|\b\d++/\d++(?:/\d++)?[hv]?(?=\s+rule)|(?<![\w/])0?1?23\d*+/3\d*+(?![\w/]))",
        QRegularExpression::CaseInsensitiveOption);
    for (const auto& match : notation.globalMatch(words)) {
        if (const auto rule = parseRule(withoutPunctuation(match.captured().toStdString())))
            return FoundRule{rule};
    }
    return std::nullopt;
}

/// Finds a label such as "Rule: HighLife" at the start of the words.
std::optional<FoundRule> findAfterLabel(const QString& words)
{
    static const QRegularExpression label(
        R"(^(?:the\s+)?(?:rules?|rule\s?(?:string|set))\**(?:\s*([:=])[\s*]*|\s+(?:is\s+|-\s+)?)(\S.*))",
        QRegularExpression::CaseInsensitiveOption);
    const auto match = label.match(words);
    if (!match.hasMatch())
        return std::nullopt;
    const QString value = match.captured(2);
    const std::string text = value.toStdString();
    const LeadingRule leading = leadingRule(text);
    if (match.capturedLength(1) == 0) {
        // Without a colon it may be the middle of a sentence, in which a line happens to start so.
        const std::string_view rest = trimmed(std::string_view{text}.substr(leading.length));
        const bool standsAlone = !words.startsWith("the") && (rest.empty() || rest.starts_with('('));
        if (!leading.isClear || !standsAlone)
            return std::nullopt;
    }
    if (leading.isClear)
        return FoundRule{leading.rule, Claim::Statement};
    if (const auto notation = findNotation(value))
        return FoundRule{notation->rule, Claim::Statement};
    static const QRegularExpression digit(R"(\d)");
    // "Rules: be kind to newcomers" is a sentence, and not a rule that we lack.
    if (value.count(' ') > 2 && !value.section(' ', 0, 0).contains(digit))
        return std::nullopt;
    const std::string_view name = withoutPunctuation(text);
    return FoundRule{parseRule(name), Claim::Statement, std::string(name)};
}

std::optional<FoundRule> findField(const QString& words)
{
    static const QRegularExpression field(R"(\brule\s*[:=]\s*([^&]+))",
                                          QRegularExpression::CaseInsensitiveOption);
    const auto match = field.match(words);
    if (!match.hasMatch())
        return std::nullopt;
    const LeadingRule leading = leadingRule(match.captured(1).toStdString());
    if (!leading.isClear)
        return std::nullopt;
    return FoundRule{leading.rule, Claim::Field};
}

/// Finds a line that has nothing but a rule, such as "B36/S23" or "HighLife (B36/S23)".
std::optional<FoundRule> findAlone(const QString& words)
{
    static const QRegularExpression unlettered(R"(^[\d/]+$)");
    // Without letters it may be a date, unless its digits rise as those of a usual rule do.
    static const QRegularExpression usualDigits(R"(^0?1?2?3?4?5?6?7?8?/(?=[23])2?3?4?5?6?7?8?$)");
    static const QRegularExpression notation(R"(^(?:b\d[^\s/]*+/s|r\d++,c\d)\S*+$)",
                                             QRegularExpression::CaseInsensitiveOption);
    const std::string text = words.toStdString();
    const LeadingRule leading = leadingRule(text);
    // A rule that we cannot run is named all the same.
    if (!leading.rule && words.contains(notation))
        return FoundRule{leading.rule, Claim::Statement};
    if (!leading.isClear)
        return std::nullopt;
    const std::string_view written = withoutPunctuation(std::string_view{text}.substr(0, leading.length));
    const std::string_view rest = trimmed(std::string_view{text}.substr(leading.length));
    if (toQString(written).contains(unlettered))
        return words.contains(usualDigits) ? std::optional(FoundRule{leading.rule}) : std::nullopt;
    if (!rest.empty() && parseRule(withoutPunctuation(rest)) != *leading.rule)
        return std::nullopt;
    const RuleName* name = findRuleName(written);
    const bool mayBeTitle = rest.empty() && name && name->isEverydayWord;
    return FoundRule{leading.rule, mayBeTitle ? Claim::Mention : Claim::Statement};
}

QRegularExpression anyName()
{
    QStringList distinct;
    QStringList everyday;
    for (const RuleName& name : ruleNames()) {
        QString pattern = toQString(name.name);
        pattern.replace("&", "(?:&|and)").replace("'", "['’]?").replace(" ", " ?");
        pattern.replace(QRegularExpression("(?<=[a-z])Life"), " ?Life");
        if (name.isEverydayWord)
            everyday << pattern;
        else
            distinct << pattern;
    }
    // An everyday word counts only with its capital, and where a rule would stand.
    return QRegularExpression(
        QString(
            R"(\b(?|((?i)%1)|(?:[Ii]n|[Uu]nder) (%2)(?! \w)|(%2) (?:rule|gun|(?:space)?ship|oscillator|puffer)|[Rr]ule:? (%2))\b)")
            .arg(distinct.join('|'), everyday.join('|')));
}

std::optional<FoundRule> findName(const QString& words)
{
    static const QRegularExpression names = anyName();
    const auto match = names.match(words);
    if (!match.hasMatch())
        return std::nullopt;
    return FoundRule{parseRule(match.captured(1).toStdString())};
}

std::optional<FoundRule> findInLine(std::string_view text)
{
    static const QRegularExpression aside(R"(\b(?:also|too|both|as well|unlike|compare)\b)",
                                          QRegularExpression::CaseInsensitiveOption);
    const QString line = toQString(text.substr(0, longestSearchedLine)).simplified();
    if (auto found = findInRuleLine(line))
        return found;
    const QString words = wordsOf(line);
    const bool hasLabel = words.section(':', 0, 0).size() <= std::ssize("rulestring") && words.contains(':');
    // "Also works in HighLife" says that the pattern is not meant for it.
    const bool isAside = aside.match(words).hasMatch();
    if (auto found = findAfterLabel(words); found && (hasLabel || !isAside))
        return found;
    if (isAside)
        return std::nullopt;
    for (const auto find : {findAlone, findInLink, findField, findNotation, findName}) {
        if (auto found = find(words))
            return found;
    }
    return std::nullopt;
}

/// Most lines are cells, and are not worth a search.
bool mayHoldRule(std::string_view line)
{
    const bool isRuns = line.find('$') != nowhere && line.find_first_of(" /") == nowhere;
    return !isRuns && line.find_first_not_of("0123456789.*Oob!+- \t") != nowhere;
}

std::vector<FoundRule> findAll(std::string_view text, const RuleShelf& shelf)
{
    std::vector<FoundRule> findings;
    const auto search = [&](std::string_view words, qint64 line) {
        auto found = findInLine(words);
        if (!found)
            return;
        if (!found->rule && !found->words.empty())
            found->rule = parseRule(found->words, shelf);
        found->line = line;
        findings.push_back(std::move(*found));
    };
    std::optional<std::size_t> foundUpToHeader;
    for (TextLines lines(text); lines.next();) {
        const bool isNearAnEnd =
            lines.start() < searchedAtEachEnd || text.size() - lines.start() < searchedAtEachEnd;
        if (!isNearAnEnd || !mayHoldRule(lines.line()))
            continue;
        const std::string_view line = lines.line();
        const auto header = findRleHeader(line);
        if (!header) {
            search(line, lines.number());
        } else if (!foundUpToHeader) {
            // The header's own fields have been read, but words may stand before them and a remark after.
            search(line.substr(0, *header), lines.number());
            if (const std::size_t remark = line.find_first_of("#(", *header); remark != nowhere)
                search(withoutPunctuation(line.substr(remark)), lines.number());
            foundUpToHeader = findings.size();
        } else {
            // What stands between two patterns may be about the second.
            findings.resize(*foundUpToHeader);
            break;
        }
    }
    return findings;
}

/// A comment rarely repeats the grid, or that History is being kept.
bool agree(const Rule& a, const Rule& b)
{
    const auto fadingStates = [](const Rule& rule) {
        return rule.family == Family::Generations ? rule.states : 0;
    };
    if (a.file || a.wide || b.file || b.wide)
        return a.text().section(':', 0, 0) == b.text().section(':', 0, 0);
    return a.transition == b.transition && fadingStates(a) == fadingStates(b);
}

/// A pattern without a rule of its own may be meant for one that its words mention.
void warnOfMention(const std::vector<FoundRule>& findings, QStringList& warnings)
{
    const auto isConways = [](const FoundRule& found) { return found.rule && agree(*found.rule, Rule()); };
    const auto first =
        std::ranges::find_if(findings, [](const FoundRule& found) { return found.rule.has_value(); });
    if (first != findings.end() && !isConways(*first))
        warnings << inLine(first->line,
                           Text::tr("the rule %1 is mentioned here, but the pattern states none, so "
                                    "it runs in B3/S23; choose the other rule if it is meant")
                               .arg(first->rule->text()));
}

} // namespace

std::optional<Rule> ruleStatedIn(std::string_view comment)
{
    const auto found = findInLine(trimmed(comment));
    if (!found || found->claim == Claim::Mention || !found->rule)
        return std::nullopt;
    return *found->rule;
}

Rule chooseRule(std::string_view text, const std::optional<Rule>& declared, QStringList& warnings)
{
    const std::vector<FoundRule> findings = findAll(text, shelfOf(declared.value_or(Rule())));
    const FoundRule* chosen = nullptr;
    for (const FoundRule& found : findings) {
        const Claim toBeat = chosen ? chosen->claim : Claim::Mention;
        if (!declared && found.rule && found.claim > toBeat)
            chosen = &found;
    }
    const Rule rule = chosen ? *chosen->rule : declared.value_or(Rule());
    if (chosen && rule != Rule()) {
        const QString source = chosen->claim == Claim::Link
                                   ? Text::tr("the rule %1 was taken from this link")
                                   : Text::tr("the rule %1 was taken from this comment");
        warnings << inLine(chosen->line, source.arg(rule.text()));
    }

    const auto passedOver = std::ranges::find_if(findings, [&](const FoundRule& found) {
        return found.claim >= Claim::Link && !(found.rule && agree(*found.rule, rule));
    });
    if (passedOver == findings.end()) {
        if (!declared && !chosen)
            warnOfMention(findings, warnings);
    } else if (passedOver->rule) {
        warnings << inLine(
            passedOver->line,
            Text::tr("this line gives the rule %1, but the file sets %2, so the pattern runs in that")
                .arg(passedOver->rule->text(), rule.text()));
    } else {
        warnings << inLine(passedOver->line, Text::tr("the pattern runs in %1, and not in the %2")
                                                 .arg(rule.text(), passedOver->rule.error().cause));
    }
    return rule;
}

} // namespace gridcade::life
