#include "core/life/rules/wide_neighbourhood.h"

#include "core/grid/region.h"

#include <QRegularExpression>

namespace gridcade::life {
namespace {

constexpr int widestRange = 500;
constexpr int widestGaussian = 50;

int hexDigit(QChar digit)
{
    return digit.isDigit() ? digit.digitValue() : digit.unicode() - 'a' + 10;
}

/// Returns the weight of the neighbour at (x, y) in the shape that has this letter.
std::optional<int> weightInShape(char letter, int range, int x, int y)
{
    const bool isOnAxis = x == 0 || y == 0;
    const bool isOnDiagonal = std::abs(x) == std::abs(y);
    switch (letter) {
    case 'm': return 1;
    case 'n': return std::abs(x) + std::abs(y) <= range;
    case 'c': return x * x + y * y <= range * range + range;
    case '2': return x * x + y * y <= range * range;
    case 'b': return (x + y) % 2 != 0;
    case 'd': return (x + y) % 2 == 0;
    case '+': return isOnAxis;
    case 'x': return isOnDiagonal;
    case '*': return isOnAxis || isOnDiagonal;
    case '#': return std::abs(x) == 1 || std::abs(y) == 1;
    case 'h': return std::abs(x - y) <= range;
    case 'a': return isOnAxis || x == y;
    case '3': return (isOnAxis && x + y < 0) || (x == y && x > 0);
    case 'l': return std::abs(y) <= range && std::abs(x) <= 2 * range + (y < 0 ? y + 1 : -y);
    case 'g': return (range + 1 - std::abs(x)) * (range + 1 - std::abs(y));
    default: return std::nullopt;
    }
}

Result<void> setShape(WideRule& rule, int range, const QString& name)
{
    const char letter = name.size() == 1 ? name.front().toLatin1() : '\0';
    if (!weightInShape(letter, 1, 0, 0))
        return fail(Text::tr("there is no neighbourhood %1").arg(quoted('N' + name.toUpper())));
    rule.isTriangular = letter == 'l';
    rule.isHexagonal = letter == 'h' || letter == 'a' || letter == '3';
    rule.reach = rule.isTriangular ? 2 * range : range;
    if (const int most = letter == 'g' ? widestGaussian : widestRange; rule.reach > most)
        return fail(
            Text::tr("this neighbourhood's range is at most %1").arg(rule.isTriangular ? most / 2 : most));
    rule.weights = {2 * rule.reach + 1, 2 * rule.reach + 1};
    const Cell middle{rule.reach, rule.reach};
    forEachCell(Rect::around({}, rule.reach), [&](Cell at) {
        rule.weights[middle + at] =
            weightInShape(letter, range, static_cast<int>(at.x), static_cast<int>(at.y)).value_or(0);
    });
    // Golly adds the cell itself to a Gaussian sum once more.
    rule.weights[middle] = letter == 'g' ? rule.weights[middle] + 1 : 1;
    return {};
}

/// The digits have a bit for each neighbour, in reading order.
Result<void> setCustom(WideRule& rule, const QString& digits)
{
    const int side = rule.weights.width();
    const int neighbours = side * side - 1;
    if (digits.size() != neighbours / 4)
        return fail(Text::tr("at this range N@ takes %1 hexadecimal digits, not %2")
                        .arg(neighbours / 4)
                        .arg(digits.size()));
    for (int i = 0; i < neighbours; ++i) {
        const int slot = i < neighbours / 2 ? i : i + 1;
        rule.weights[{slot % side, slot / side}] = hexDigit(digits[i / 4]) >> (3 - i % 4) & 1;
    }
    rule.weights[{rule.reach, rule.reach}] = 1;
    return {};
}

/// A weight has one digit or two, and its highest bit is a minus sign.
Result<void> setWeights(WideRule& rule, const QString& digits, const QString& stateDigits)
{
    const int side = rule.weights.width();
    const int cells = side * side;
    if (digits.size() != cells && digits.size() != qsizetype{2} * cells)
        return fail(Text::tr("at this range NW takes %1 or %2 hexadecimal digits, not %3")
                        .arg(cells)
                        .arg(2 * cells)
                        .arg(digits.size()));
    const qsizetype length = digits.size() / cells;
    const int sign = length == 1 ? 0x8 : 0x80;
    for (int i = 0; i < cells; ++i) {
        const int weight = digits.mid(i * length, length).toInt(nullptr, 16);
        rule.weights[{i % side, i / side}] = weight < sign ? weight : sign - weight;
    }
    if (stateDigits.isEmpty())
        return {};
    if (stateDigits.size() != rule.states)
        return fail(
            Text::tr("it has %1 states, but weights for %2").arg(rule.states).arg(stateDigits.size()));
    std::ranges::transform(stateDigits, rule.stateWeights.begin(), hexDigit);
    return {};
}

} // namespace

Result<void> setNeighbourhood(WideRule& rule, int range, const QString& name)
{
    if (range < 1 || range > widestRange)
        return fail(Text::tr("the range is from 1 to %1").arg(widestRange));
    rule.stateWeights.assign(rule.states, 0);
    rule.stateWeights[1] = 1;
    static const QRegularExpression listed(R"(^(?:@([\da-f]*)|w([\da-f]*)(?:,([\da-f]+))?)([hl]?)$)");
    const auto match = listed.match(name);
    if (!match.hasMatch())
        return setShape(rule, range, name);
    rule.reach = range;
    rule.weights = {2 * range + 1, 2 * range + 1};
    rule.isHexagonal = match.captured(4) == "h";
    rule.isTriangular = match.captured(4) == "l";
    return name.startsWith('@') ? setCustom(rule, match.captured(1))
                                : setWeights(rule, match.captured(2), match.captured(3));
}

} // namespace gridcade::life
