#include "core/life/rules/rule.h"

#include "core/base/text.h"
#include "core/life/cells.h"

#include <QRegularExpression>

namespace gridcade::life {
namespace {

constexpr int neighbours = 8;
constexpr std::uint16_t allCounts = (1 << (neighbours + 1)) - 1;
constexpr std::int64_t largestGridSide = 2'000'000'000;

std::uint16_t complement(std::uint16_t counts)
{
    return counts ^ allCounts;
}

/// The same set, counting dead neighbours instead of live ones.
std::uint16_t mirror(std::uint16_t counts)
{
    std::uint16_t mirrored = 0;
    for (int count = 0; count <= neighbours; ++count)
        mirrored |= ((counts >> count) & 1) << (neighbours - count);
    return mirrored;
}

QString digitsOf(std::uint16_t counts)
{
    QString digits;
    for (int count = 0; count <= neighbours; ++count) {
        if ((counts >> count & 1) != 0)
            digits += QString::number(count);
    }
    return digits;
}

/// Why lower-case `text` is no Life-like rule.
QString whyNotLifeLike(const QString& text)
{
    const std::array<std::pair<const char*, QString>, 8> families{{
        {"^map[a-z0-9+/=]{6,}$", Text::tr("MAP rules")},
        {"(history|super|investigator)$", Text::tr("History rules")},
        {"^r\\d+,c\\d", Text::tr("Larger than Life rules")},
        {"^w\\d+$", Text::tr("Wolfram's one-dimensional rules")},
        {"^([bs]?[-0-8aceijknqrtwyz]*/){2}[cg]?\\d+[hv]?$|^g\\d+b\\d*s", Text::tr("Generations rules")},
        {"^[bs/0-4]*\\d[bs/]*v$", Text::tr("von Neumann rules")},
        {"^[bs]?\\d[-bsomp/0-6]*h$", Text::tr("hexagonal rules")},
        {"^[bs/]*\\d[-bs/0-8aceijknqrtwyz]*$", Text::tr("isotropic (Hensel) rules")},
    }};
    if (!text.contains(QRegularExpression("[^bs/_0-9]")) && text.count('/') < 2)
        return Text::tr("write births and survivals like B3/S23");
    for (const auto& [pattern, family] : families) {
        if (text.contains(QRegularExpression(pattern)))
            return Text::tr("%1 are not supported, only Life-like ones such as B3/S23").arg(family);
    }
    if (text.contains('/'))
        return Text::tr("write births and survivals like B3/S23");
    return Text::tr("rule tables are not supported, only Life-like rules such as B3/S23");
}

/// Takes the leading digits off `text`.
std::uint16_t takeCounts(std::string_view& text)
{
    std::uint16_t counts = 0;
    for (; !text.empty() && isDigit(text.front()); text.remove_prefix(1))
        counts |= 1 << (text.front() - '0');
    return counts;
}

bool take(std::string_view& text, char wanted)
{
    const bool found = text.starts_with(wanted);
    text.remove_prefix(found ? 1 : 0);
    return found;
}

Result<Transition> parseTransition(const std::string& lowerCase)
{
    if (lowerCase == "life" || lowerCase == "conway")
        return Transition{};
    if (lowerCase == "highlife")
        return Transition{.birth = 1 << 3 | 1 << 6};

    std::string_view rest = lowerCase;
    // Without letters, survival comes first.
    const bool birthFirst =
        take(rest, 'b') || (!rest.starts_with('s') && rest.find("/s") != std::string_view::npos);
    const bool lettered = rest.size() < lowerCase.size() || take(rest, 's');
    const std::uint16_t first = takeCounts(rest);
    const bool slashed = take(rest, '/');
    take(rest, birthFirst ? 's' : 'b');
    const std::uint16_t second = takeCounts(rest);
    if (!rest.empty() || !(lettered || slashed))
        return fail(whyNotLifeLike(toQString(lowerCase).left(1000)));
    if ((first | second) > allCounts)
        return fail(Text::tr("a cell has at most 8 neighbours, not 9"));
    return birthFirst ? Transition{first, second} : Transition{second, first};
}

Result<Rule> withGrid(Transition transition, std::string_view suffix)
{
    if (suffix.empty() || suffix == "t" || suffix == "p" || suffix == "t0,0")
        return Rule{transition};
    const std::map<char, QString> others{{'t', Text::tr("a torus")},
                                         {'k', Text::tr("a Klein bottle")},
                                         {'c', Text::tr("a cross-surface")},
                                         {'s', Text::tr("a sphere")}};
    if (const auto other = others.find(suffix.front()); other != others.end())
        return fail(
            Text::tr("%1 is not supported, only a plane with dead edges such as :P17,32").arg(other->second));

    const bool isPlane = take(suffix, 'p');
    const std::size_t comma = suffix.find(',');
    const std::int64_t width = parseInteger(suffix.substr(0, comma)).value_or(-1);
    const std::int64_t height = parseInteger(suffix.substr(comma + 1)).value_or(-1);
    if (!isPlane || std::min(width, height) < 0 || std::max(width, height) > largestGridSide)
        return fail(
            Text::tr("write a bounded grid like :P17,32, with sides of at most %1").arg(largestGridSide));
    return Rule{transition, width, height};
}

} // namespace

Rect Rule::grid() const
{
    const auto first = [](std::int64_t side) { return side == 0 ? -farthest : -(side / 2); };
    const auto last = [](std::int64_t side) { return side == 0 ? farthest : side - 1 - side / 2; };
    return {first(width), first(height), last(width), last(height)};
}

Transition Rule::storedTransition(std::int64_t generation) const
{
    const auto [birth, survival] = transition;
    if ((birth & 1) == 0)
        return transition;
    if ((survival >> neighbours & 1) != 0)
        return {complement(mirror(survival)), complement(mirror(birth))};
    if (generation % 2 == 0)
        return {complement(birth), complement(survival)};
    return {mirror(survival), mirror(birth)};
}

QString Rule::text() const
{
    const QString counts = 'B' + digitsOf(transition.birth) + "/S" + digitsOf(transition.survival);
    return width == 0 && height == 0 ? counts : counts + QString(":P%1,%2").arg(width).arg(height);
}

Result<Rule> parseRule(std::string_view text)
{
    std::string lowerCase;
    for (const char character : text) {
        if (!isBlank(character))
            lowerCase += toLower(character);
    }
    const std::size_t colon = std::min(lowerCase.find(':'), lowerCase.size());
    const std::string_view suffix = std::string_view{lowerCase}.substr(std::min(colon + 1, lowerCase.size()));
    auto rule = parseTransition(lowerCase.substr(0, colon)).and_then([&](Transition transition) {
        return withGrid(transition, suffix);
    });
    if (!rule)
        return fail(Text::tr("rule %1: %2").arg(quoted(toQString(text)), rule.error().cause));
    return rule;
}

} // namespace gridcade::life
