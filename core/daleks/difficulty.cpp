#include "core/daleks/difficulty.h"

#include "core/daleks/solver/breadth_first.h"

#include <cmath>
#include <limits>

namespace gridcade::daleks {
namespace {

constexpr int pointsPerUnit = 10;

/// Returns -10 log2(chance), rounded down. It multiplies instead of calling std::log2, which may round
/// differently between libraries.
int tenthsOfHalvings(double chance)
{
    int exponent = 0;
    const double fraction = std::frexp(std::max(chance, std::numeric_limits<double>::min()), &exponent);
    double power = 1;
    for (int i = 0; i < pointsPerUnit; ++i)
        power *= fraction;
    return std::max(0, std::ilogb(1 / power) - exponent * pointsPerUnit);
}

} // namespace

Rating rate(const Board& board, const Rules& rules, std::int64_t mostWork)
{
    const Position start{board, rules};
    const auto source = movesFrom(start);
    const SearchResult result = searchBreadthFirst(*source, {.measuresChance = true, .mostWork = mostWork});
    const int par = static_cast<int>(result.solution.moves.size());
    return {par, par == 0 ? 0 : par * pointsPerUnit + tenthsOfHalvings(result.chance), source->work()};
}

} // namespace gridcade::daleks
