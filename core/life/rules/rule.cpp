#include "core/life/rules/rule.h"

#include "core/base/text.h"
#include "core/life/block.h"
#include "core/life/rules/rule_names.h"

#include <QRegularExpression>

namespace gridcade::life {
namespace {

constexpr int historyStates = 7;

/// Explains why `text`, which is in lower case, is not a rule that we run.
QString whyNotARule(const QString& text)
{
    // Every comment of a pattern is tried as a rule, so these are compiled only once.
    static const QRegularExpression super("(super|investigator)$");
    static const QRegularExpression largerThanLife(R"(^r\d+,c\d)");
    static const QRegularExpression wolfram(R"(^w\d+$)");
    static const QRegularExpression hexagonal(R"(^[bs]?\d[-bsomp/0-6]*h$)");
    static const QRegularExpression otherLetter("[^bs_0-9]");
    if (text.contains(super))
        return Text::tr("Super and Investigator rules are not supported");
    if (text.contains(largerThanLife))
        return Text::tr("Larger than Life rules are not supported");
    if (text.contains(wolfram))
        return Text::tr("Wolfram's one-dimensional rules are not supported");
    if (text.contains(hexagonal))
        return Text::tr("isotropic hexagonal rules are not supported");
    if (text.contains('/') || !text.contains(otherLetter))
        return Text::tr("write births and survivals like B3/S23");
    return Text::tr("rule tables are not supported");
}

/// Removes the character from the start of the text if it is there, and returns whether it was.
bool take(std::string_view& text, char wanted)
{
    const bool found = text.starts_with(wanted);
    text.remove_prefix(found ? 1 : 0);
    return found;
}

std::string_view takeAny(std::string_view& text, std::string_view characters)
{
    const std::string_view taken = text.substr(0, text.find_first_not_of(characters));
    text.remove_prefix(taken.size());
    return taken;
}

/// `digits` is empty for two states.
Result<Rule> withStates(const Transition& transition, std::string_view digits)
{
    const std::int64_t states = digits.empty() ? 2 : parseInteger(digits).value_or(0);
    if (states < 2 || states > mostStates)
        return fail(Text::tr("a Generations rule has 2 to %1 states").arg(mostStates));
    if (states > 2 && transition[0])
        return fail(Text::tr("Generations rules with B0 are not supported"));
    return Rule{transition, states > 2 ? Family::Generations : Family::TwoState, static_cast<int>(states)};
}

Result<Rule> parseConditions(std::string_view lowerCase)
{
    constexpr std::string_view digits = "0123456789";
    constexpr std::string_view conditionMarks = "0123456789-aceijknqrtwyz";
    std::string_view rest = lowerCase;
    std::string_view states;
    if (take(rest, 'g')) {
        states = takeAny(rest, digits);
        take(rest, '/');
    }
    // Without letters, survival comes first.
    const bool hasB = take(rest, 'b');
    bool hasS = false;
    if (!hasB)
        hasS = take(rest, 's');
    const bool birthFirst = hasB || (!hasS && rest.find("/s") != std::string_view::npos);
    const std::string first(takeAny(rest, conditionMarks));
    bool slashed = take(rest, '/');
    // Some files have the rule as it is spelt in a file name.
    if (!slashed && (hasB || hasS))
        slashed = take(rest, '_');
    take(rest, birthFirst ? 's' : 'b');
    const std::string second(takeAny(rest, conditionMarks));

    Conditions conditions{birthFirst ? first : second, birthFirst ? second : first};
    const auto takeNeighbourhood = [&] {
        if (take(rest, 'h'))
            conditions.neighbourhood = Neighbourhood::Hexagonal;
        else if (take(rest, 'v'))
            conditions.neighbourhood = Neighbourhood::VonNeumann;
    };
    takeNeighbourhood();
    if (states.empty() && rest.size() > 1 && rest.starts_with('/')) {
        rest.remove_prefix(1);
        takeAny(rest, "cg");
        states = takeAny(rest, digits);
        takeNeighbourhood();
    }
    const bool isWord = !slashed && !first.empty() && !isDigit(first.front());
    if (!rest.empty() || !(hasB || hasS || slashed) || isWord)
        return fail(whyNotARule(toQString(lowerCase)));
    return transitionOf(conditions).and_then([&](const Transition& transition) {
        return withStates(transition, states);
    });
}

Result<Rule> parseMap(std::string_view text)
{
    static const QRegularExpression form(
        R"(^((?:[A-Za-z0-9+/]{86})|(?:[A-Za-z0-9+/]{22})|(?:[A-Za-z0-9+/]{6}))(?:==)?(?:/(\d+))?$)");
    const auto match = form.match(toQString(text));
    if (!match.hasMatch())
        return fail(Text::tr("MAP is followed by 86, 22 or 6 characters of base64"));
    return withStates(transitionOfMap(match.captured(1).toLatin1()), match.captured(2).toStdString());
}

std::string toLowerCase(std::string_view text)
{
    std::string lowerCase(text);
    std::ranges::transform(lowerCase, lowerCase.begin(), toLower);
    return lowerCase;
}

Result<Rule> parseWithoutGrid(std::string_view text)
{
    const std::string name = toLowerCase(text);
    if (const RuleName* known = findRuleName(name))
        return parseConditions(toLowerCase(known->notation));
    if (name.starts_with("map"))
        return parseMap(text.substr(3));
    constexpr std::string_view history = "history";
    if (!name.ends_with(history))
        return parseConditions(name);
    const auto plain = parseWithoutGrid(text.substr(0, text.size() - history.size()));
    const auto conditions = plain ? conditionsOf(plain->transition) : std::nullopt;
    if (!conditions || conditions->neighbourhood != Neighbourhood::Moore || plain->states > 2 ||
        plain->transition[0])
        return fail(Text::tr(
            "History is not supported for this rule, only for Life-like and isotropic ones without B0"));
    return Rule{plain->transition, Family::History, historyStates};
}

} // namespace

Transition Rule::storedTransition(std::int64_t generation) const
{
    if (!transition[0])
        return transition;
    const std::size_t all = transition.size() - 1;
    const bool isComplemented = transition[all] || generation % 2 != 0;
    const bool becomesComplemented = transition[all] || generation % 2 == 0;
    Transition stored;
    for (std::size_t i = 0; i <= all; ++i)
        stored[i] = transition[isComplemented ? all - i : i] != becomesComplemented;
    return stored;
}

QString Rule::text() const
{
    const auto conditions = conditionsOf(transition);
    const std::string count = family == Family::Generations ? '/' + std::to_string(states) : "";
    std::string name;
    if (!conditions)
        name = "MAP" + mapOf(transition).toStdString() + count;
    else if (family == Family::Generations)
        name = conditions->survival + '/' + conditions->birth + count;
    else if (family == Family::History && transition == conwayTransition())
        name = "Life";
    else
        name = 'B' + conditions->birth + "/S" + conditions->survival;
    if (conditions && conditions->neighbourhood != Neighbourhood::Moore)
        name += conditions->neighbourhood == Neighbourhood::Hexagonal ? 'H' : 'V';
    return toQString(name) + (family == Family::History ? "History" : "") + topology.text();
}

Result<Rule> parseRule(std::string_view text)
{
    constexpr std::size_t longest = 1000;
    std::string tight(text);
    std::erase_if(tight, isBlank);
    const std::size_t colon = std::min(tight.find(':'), tight.size());
    auto rule = tight.size() > longest ? fail(Text::tr("it is longer than %1 characters").arg(longest))
                                       : parseWithoutGrid(tight.substr(0, colon));
    const auto topology = parseTopology(toLowerCase(tight.substr(std::min(colon + 1, tight.size()))));
    if (!rule || !topology)
        return fail(Text::tr("rule %1: %2")
                        .arg(quoted(toQString(text)), (rule ? topology.error() : rule.error()).cause));
    rule->topology = *topology;
    return rule;
}

} // namespace gridcade::life
