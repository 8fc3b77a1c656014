#include "core/level/results/ranking.h"

namespace gridcade {
namespace {

/// A game that went out of business stands with the shortest of the games that it did not outlast.
Division divisionOf(const Score& score, const std::vector<Score>& all)
{
    if (score.kind != Score::Kind::Retro)
        return {score.kind};
    std::optional<int> days;
    for (const Score& other : all) {
        if (other.kind == score.kind && !wentOutOfBusiness(other) && other.length >= score.length)
            days = std::min(days.value_or(other.length), other.length);
    }
    return {score.kind, days.value_or(0)};
}

} // namespace

bool wentOutOfBusiness(const Score& score)
{
    const int lastDay = std::min(score.length, lemonade::mostDays);
    return score.kind == Score::Kind::Retro && score.amount < lemonade::retroGlassCost(lastDay + 1);
}

bool areComparable(const Score& one, const Score& other)
{
    if (one.kind != other.kind)
        return false;
    if (one.kind != Score::Kind::Retro || one.length == other.length)
        return true;
    return wentOutOfBusiness(one.length < other.length ? one : other);
}

bool playsTheSame(const Level& one, const Level& other)
{
    return one.content == other.content && one.challenge == other.challenge;
}

std::vector<Placing> placingsOf(const std::vector<Score>& scores)
{
    std::vector<Placing> placings;
    placings.reserve(scores.size());
    for (std::size_t index = 0; index < scores.size(); ++index)
        placings.push_back({index, divisionOf(scores[index], scores)});
    std::ranges::stable_sort(placings, [&](const Placing& one, const Placing& other) {
        if (one.division != other.division)
            return one.division < other.division;
        return scores[one.index].beats(scores[other.index]);
    });

    int count = 1;
    for (std::size_t row = 1; row < placings.size(); ++row) {
        const Placing& above = placings[row - 1];
        Placing& placing = placings[row];
        count = above.division == placing.division ? count + 1 : 1;
        const bool isTied = count > 1 && !scores[above.index].beats(scores[placing.index]);
        placing.place = isTied ? above.place : count;
    }
    return placings;
}

} // namespace gridcade
