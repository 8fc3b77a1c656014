#include "core/life/rules/rule.h"

#include "core/base/text.h"
#include "core/life/block.h"
#include "core/life/rules/marked_rules.h"
#include "core/life/rules/rule_names.h"

#include <QRegularExpression>

namespace gridcade::life {
namespace {

struct RuleSuffix {
    std::string_view name;
    Family family;
    int states;
};

constexpr std::array<RuleSuffix, 3> ruleSuffixes{
    {{"History", Family::History, historyStates},
     {"Super", Family::Super, superStates},
     {"Investigator", Family::Investigator, investigatorStates}}};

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
    constexpr std::string_view conditionMarks = "0123456789-aceijkmnopqrtwyz";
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
        return fail(Text::tr("write births and survivals like B3/S23"));
    auto rule = transitionOf(conditions).and_then([&](const Transition& transition) {
        return withStates(transition, states);
    });
    if (rule && conditions.neighbourhood == Neighbourhood::Hexagonal &&
        !countsOf(rule->transition, Neighbourhood::Hexagonal))
        rule->notation = Notation::HexagonalLetters;
    return rule;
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

Result<Rule> parseWolfram(std::int64_t number)
{
    if (number < 0 || number > 254 || number % 2 != 0)
        return fail(Text::tr("a one-dimensional rule has an even number from 0 to 254"));
    return Rule{.transition = transitionOfWolfram(static_cast<int>(number)), .notation = Notation::Wolfram};
}

Result<Rule> withSuffix(Rule rule, const RuleSuffix& suffix)
{
    if (rule.family != Family::TwoState || rule.notation == Notation::Wolfram ||
        rule.storedTransition(0) != rule.storedTransition(1))
        return fail(
            Text::tr("%1 follows a two-dimensional rule of two states, which may have B0 only if it also "
                     "has the highest survival")
                .arg(toQString(suffix.name)));
    rule.family = suffix.family;
    rule.states = suffix.states;
    const Transition stored = rule.storedTransition(0);
    if (suffix.family == Family::Investigator)
        rule.stateRule = makeInvestigatorRule(stored, rule.neighbourhood());
    else if (suffix.family == Family::Super || rule.neighbourhood() != Neighbourhood::Moore)
        rule.stateRule = makeSuperRule(stored, rule.neighbourhood());
    return rule;
}

Result<Rule> parseWithoutGrid(std::string_view text)
{
    const std::string name = toLowerCase(text);
    if (const RuleName* known = findRuleName(name); known && known->notation != text)
        return parseWithoutGrid(known->notation);
    for (const RuleSuffix& suffix : ruleSuffixes) {
        if (name.size() > suffix.name.size() && name.ends_with(toLowerCase(suffix.name)))
            return parseWithoutGrid(text.substr(0, text.size() - suffix.name.size()))
                .and_then([&](const Rule& plain) { return withSuffix(plain, suffix); });
    }
    if (name.starts_with("3d"))
        return fail(Text::tr("rules in three dimensions are not supported"));
    if (name.starts_with("map"))
        return parseMap(text.substr(3));
    if (name.size() > 1 && name.front() == 'w' && std::ranges::all_of(name.substr(1), isDigit))
        return parseWolfram(parseInteger(name.substr(1)).value_or(-1));
    if (!looksLikeWideRule(name))
        return parseConditions(name);
    return parseWideRule(name).map([](WideRule wide) {
        return Rule{.transition = {},
                    .family = Family::Wide,
                    .states = wide.states,
                    .wide = std::make_shared<const WideRule>(std::move(wide))};
    });
}

/// A word that is no notation may name a file. A file that came with the pattern also wins over our names.
Result<Rule> parseOrFind(std::string_view text, const RuleShelf* shelf)
{
    auto rule = parseWithoutGrid(text);
    if (const RuleName* known = findRuleName(text); known && !rule)
        text = known->notation;
    if (!shelf || !isRuleFileName(text) || (rule && !shelf->carries(text)))
        return rule;
    const auto file = shelf->find(text);
    if (file)
        return Rule{.transition = {},
                    .family = Family::Table,
                    .states = (*file)->behaviour.states,
                    .stateRule = (*file)->behaviour.rule,
                    .file = *file};
    // A slip in a notation is better explained as that than as a missing file.
    static const QRegularExpression notation(R"(^(?:[bs_\d]*|[bswg]?\d[-\w]*|MAP.*)$)",
                                             QRegularExpression::CaseInsensitiveOption);
    const bool isSlip = !rule && file.error().line == 0 && toQString(text).contains(notation);
    return isSlip ? rule : fail(file.error());
}

/// As in Golly, a side that is too short for Larger than Life is lengthened.
Result<Topology> gridFor(const Rule& rule, Topology grid)
{
    if (!rule.wide || grid.isEndless())
        return grid;
    if ((grid.wraps() && grid.shape != Topology::Shape::Torus) || grid.shift != Cell{})
        return fail(Text::tr("Larger than Life runs only on a plane or on a torus without a shift"));
    if (grid.width == 0 || grid.height == 0)
        return fail(Text::tr("in Larger than Life a grid cannot have one endless side"));
    grid.width = std::max<std::int64_t>(grid.width, std::int64_t{2} * rule.wide->reach);
    grid.height = std::max<std::int64_t>(grid.height, std::int64_t{2} * rule.wide->reach);
    return grid;
}

Result<Rule> parseWithGrid(std::string_view text, const RuleShelf* shelf)
{
    std::string tight(text);
    std::erase_if(tight, isBlank);
    const std::size_t colon = std::min(tight.find(':'), tight.size());
    auto rule = tight.size() > longestRule
                    ? fail(Text::tr("it is longer than %1 characters").arg(longestRule))
                    : parseOrFind(tight.substr(0, colon), shelf);
    const auto topology = rule.and_then([&](const Rule& parsed) {
        return parseTopology(toLowerCase(tight.substr(std::min(colon + 1, tight.size()))))
            .and_then([&](const Topology& grid) { return gridFor(parsed, grid); });
    });
    if (!topology) {
        Error error = topology.error();
        error.cause = Text::tr("rule %1: %2").arg(quoted(toQString(text)), error.cause);
        return fail(error);
    }
    rule->topology = *topology;
    return rule;
}

std::string notationOf(const Rule& rule)
{
    if (rule.notation == Notation::Wolfram)
        return 'W' + std::to_string(wolframNumberOf(rule.transition));
    const auto conditions = rule.notation == Notation::HexagonalLetters
                                ? hexagonalConditionsOf(rule.transition)
                                : conditionsOf(rule.transition);
    const std::string count = rule.family == Family::Generations ? '/' + std::to_string(rule.states) : "";
    if (!conditions)
        return "MAP" + mapOf(rule.transition).toStdString() + count;
    if (!rule.isPlain() && rule.transition == conwayTransition())
        return "Life";
    std::string name = rule.family == Family::Generations
                           ? conditions->survival + '/' + conditions->birth + count
                           : 'B' + conditions->birth + "/S" + conditions->survival;
    if (conditions->neighbourhood != Neighbourhood::Moore)
        name += conditions->neighbourhood == Neighbourhood::Hexagonal ? 'H' : 'V';
    return name;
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

Neighbourhood Rule::neighbourhood() const
{
    if (wide)
        return wide->isHexagonal ? Neighbourhood::Hexagonal : Neighbourhood::Moore;
    if (notation == Notation::Wolfram)
        return Neighbourhood::Moore;
    return file ? file->behaviour.neighbourhood : neighbourhoodOf(transition);
}

bool Rule::fitsFirstVersion() const
{
    if (family == Family::History)
        return !stateRule && !transition[0] && conditionsOf(transition).has_value();
    return isPlain() && notation == Notation::Usual;
}

QString Rule::text() const
{
    if (file || wide)
        return (file ? file->name : wide->text) + topology.text();
    const auto* suffix = std::ranges::find(ruleSuffixes, family, &RuleSuffix::family);
    return toQString(notationOf(*this)) + toQString(suffix == ruleSuffixes.end() ? "" : suffix->name) +
           topology.text();
}

bool Rule::operator==(const Rule& other) const
{
    if (family != other.family || states != other.states || topology != other.topology)
        return false;
    if (file && other.file)
        return file == other.file || (file->name == other.file->name && file->text == other.file->text);
    if (wide && other.wide)
        return wide->text == other.wide->text;
    return transition == other.transition && notation == other.notation;
}

RuleShelf shelfOf(const Rule& rule)
{
    return rule.file && !rule.file->isOurs ? RuleShelf{{{rule.file->text}}} : RuleShelf();
}

const StateLooks& looksOf(const Rule& rule)
{
    static const auto ofSuffixes = [] {
        std::array<StateLooks, ruleSuffixes.size() + 1> all;
        std::ranges::transform(ruleSuffixes, all.begin(), [](const RuleSuffix& suffix) {
            return ownLooks(toQString(suffix.name), suffix.states);
        });
        return all;
    }();
    const auto* suffix = std::ranges::find(ruleSuffixes, rule.family, &RuleSuffix::family);
    return rule.file ? rule.file->looks : ofSuffixes[suffix - ruleSuffixes.begin()];
}

Result<Rule> parseRule(std::string_view text)
{
    return parseWithGrid(text, nullptr);
}

Result<Rule> parseRule(std::string_view text, const RuleShelf& shelf)
{
    return parseWithGrid(text, &shelf);
}

} // namespace gridcade::life
