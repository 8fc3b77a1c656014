#include "core/life/rules/wide_rule.h"

#include "core/base/text.h"
#include "core/life/block.h"
#include "core/life/rules/wide_neighbourhood.h"

#include <QRegularExpression>
#include <numeric>

namespace gridcade::life {
namespace {

using CountRanges = std::vector<CountRange>;

/// The parts of any of the three notations.
struct WideSpelling {
    int range = 0;
    int states = 0;
    /// Only the older notations say whether the cell counts itself.
    std::optional<int> middle;
    QString survivals;
    QString births;
    QString neighbourhood;
};

Result<WideSpelling> takeApart(const QString& text)
{
    static const QRegularExpression evans(R"(^(\d{1,9}),(\d+),(\d+),(\d+),(\d+)$)");
    static const QRegularExpression lettered(
        R"(^r(\d{1,9}),c(\d{1,9}),(?:m([01]),)?s([-\d.,]*?),b([-\d.,]*?)(?:,n(.+))?$)");
    if (const auto match = evans.match(text); match.hasMatch())
        return WideSpelling{match.captured(1).toInt(),
                            0,
                            1,
                            match.captured(4) + '-' + match.captured(5),
                            match.captured(2) + '-' + match.captured(3),
                            "m"};
    const auto match = lettered.match(text);
    if (!match.hasMatch())
        return fail(
            Text::tr("write Larger than Life like R5,C0,M1,S34..58,B34..45,NM or R5,C2,S33-57,B34-45"));
    return WideSpelling{match.captured(1).toInt(),
                        match.captured(2).toInt(),
                        match.capturedLength(3) > 0 ? std::optional(match.captured(3).toInt()) : std::nullopt,
                        match.captured(4),
                        match.captured(5),
                        match.capturedLength(6) > 0 ? match.captured(6) : "m"};
}

/// Returns the ranges in order, with those that touch joined.
Result<CountRanges> readCounts(QString list, std::int64_t most)
{
    CountRanges ranges;
    for (const QString& item : list.replace("..", "-").split(',', Qt::SkipEmptyParts)) {
        const QStringList ends = item.split('-');
        const auto least = parseInteger(ends.first().toStdString());
        const auto last = parseInteger(ends.last().toStdString());
        if (ends.size() > 2 || !least || !last || *least > *last || *last > most)
            return fail(
                Text::tr("%1 is not a count or a rising range from 0 to %2").arg(quoted(item)).arg(most));
        ranges.push_back({*least, *last});
    }
    std::ranges::sort(ranges);
    CountRanges joined;
    for (const CountRange& range : ranges) {
        if (joined.empty() || range.least > joined.back().most + 1)
            joined.push_back(range);
        joined.back().most = std::max(joined.back().most, range.most);
    }
    return joined;
}

QString listOf(const CountRanges& ranges, bool isOlderNotation)
{
    QStringList items;
    for (const auto& [least, most] : ranges) {
        if (isOlderNotation)
            items << QString("%1..%2").arg(least).arg(most);
        else
            items << (least == most ? QString::number(least) : QString("%1-%2").arg(least).arg(most));
    }
    return items.join(',');
}

bool includes(const CountRanges& ranges, std::int64_t count)
{
    return std::ranges::any_of(
        ranges, [&](const CountRange& range) { return count >= range.least && count <= range.most; });
}

std::int64_t totalWeight(const WideRule& rule)
{
    return std::accumulate(rule.weights.values().begin(), rule.weights.values().end(), std::int64_t{0});
}

/// Returns the other sums, of all that the weights allow.
CountRanges othersThan(const CountRanges& ranges, const WideRule& rule)
{
    CountRange all;
    for (const int weight : rule.weights.values())
        (weight < 0 ? all.least : all.most) += weight;
    CountRanges others;
    for (const auto& [least, most] : ranges) {
        if (least > all.least)
            others.push_back({all.least, least - 1});
        all.least = most + 1;
    }
    if (all.least <= all.most)
        others.push_back(all);
    return others;
}

/// Returns the sums that the same cells have once every cell is complemented.
CountRanges countedFromTop(CountRanges ranges, std::int64_t total)
{
    for (CountRange& range : ranges)
        range = {total - range.most, total - range.least};
    std::ranges::reverse(ranges);
    return ranges;
}

} // namespace

bool WideRule::fillsSpace() const
{
    return includes(births, stateWeights.front() == 0 ? 0 : stateWeights.front() * totalWeight(*this));
}

bool WideRule::alternates() const
{
    return fillsSpace() && !includes(survivals, totalWeight(*this));
}

std::pair<CountRanges, CountRanges> WideRule::storedCounts(std::int64_t generation) const
{
    if (!fillsSpace())
        return {births, survivals};
    std::pair counts{births, survivals};
    if (!alternates() || generation % 2 != 0)
        counts = {countedFromTop(survivals, totalWeight(*this)), countedFromTop(births, totalWeight(*this))};
    if (!alternates() || generation % 2 == 0)
        counts = {othersThan(counts.first, *this), othersThan(counts.second, *this)};
    return counts;
}

bool looksLikeWideRule(std::string_view text)
{
    static const QRegularExpression start(R"(^(?:r\d+,c\d|\d+,\d+,\d+,\d+,\d+$))");
    return text.find(',') != std::string_view::npos && toQString(text).contains(start);
}

Result<WideRule> parseWideRule(std::string_view text)
{
    const auto spelling = takeApart(toQString(text));
    if (!spelling)
        return fail(spelling.error());
    const auto& [range, states, middle, survivalList, birthList, neighbourhood] = *spelling;
    if (states > mostStates)
        return fail(Text::tr("it may have at most %1 states").arg(mostStates));
    WideRule rule{.states = std::max(states, 2)};
    if (const auto set = setNeighbourhood(rule, range, neighbourhood); !set)
        return fail(set.error());

    // Weights that are listed say for themselves whether the cell counts.
    const int ownShare = middle == 1 || neighbourhood.startsWith('w') ? 0 : 1;
    std::int64_t most = -ownShare;
    for (const int weight : rule.weights.values())
        most += std::int64_t{std::max(weight, 0)} * std::ranges::max(rule.stateWeights);
    const auto survivals = readCounts(survivalList, most);
    const auto births = readCounts(birthList, most);
    if (!survivals || !births)
        return fail(survivals ? births.error() : survivals.error());
    rule.births = *births;
    for (const auto& [first, last] : *survivals)
        rule.survivals.push_back({first + ownShare, last + ownShare});
    if (rule.fillsSpace() && rule.stateWeights != std::vector{0, 1})
        return fail(Text::tr("it brings empty space to life, which only a rule of two plain states may do"));

    rule.text = QString("R%1,C%2,%3S%4,B%5")
                    .arg(range)
                    .arg(states > 2 ? states : 0)
                    .arg(middle ? QString("M%1,").arg(*middle) : QString(),
                         listOf(*survivals, middle.has_value()), listOf(*births, middle.has_value()));
    if (middle || neighbourhood != "m")
        rule.text += ",N" + neighbourhood.toUpper();
    return rule;
}

} // namespace gridcade::life
