// A period later, a gun or a puffer is all there again, moved by its shift, and so is everything that it has
// made, since each product has taken the place of the one before. Only what its start threw off is missing,
// and that does not grow. The population suggests periods, and the bounds suggest shifts.
#include "core/life/analysis/growth.h"

#include "core/life/analysis/settling.h"

#include <numeric>

namespace gridcade::life {
namespace {

/// Finds the least period of a sequence, from the longest end that is also its beginning.
std::int64_t leastPeriodOf(std::span<const std::int64_t> values)
{
    std::vector<std::size_t> borders(values.size());
    for (std::size_t i = 1, border = 0; i < values.size(); ++i) {
        while (border > 0 && values[i] != values[border])
            border = borders[border - 1];
        if (values[i] == values[border])
            ++border;
        borders[i] = border;
    }
    return static_cast<std::int64_t>(values.size() - borders.back());
}

Cells combined(const Cells& first, const Cells& second, Combine how)
{
    return first.combined(second, how).value_or(first);
}

/// Two generations a period apart.
struct Interval {
    Cells before;
    Cells after;

    Cells missing(Cell shift) const
    {
        return combined(before.moved(shift).value_or(before), after, Combine::Without);
    }
};

Interval intervalFrom(const Snapshot& from, std::int64_t period, const std::atomic<bool>& cancel)
{
    return {from.cells, advanced(from, period, cancel).cells};
}

bool isOnlyShips(const Snapshot& snapshot, const std::atomic<bool>& cancel)
{
    constexpr Population mostCells = 10'000;
    constexpr int mostPeriod = 60;
    if (snapshot.cells.population() > mostCells)
        return false;
    const auto objects = ObjectSeparator(snapshot.rule).separate(snapshot, mostPeriod, cancel);
    return objects && std::ranges::none_of(*objects, [](const PlacedObject& object) {
               return object.form->cycle.shift == Cell{};
           });
}

std::optional<Cell> shiftOfEngine(const Interval& early, const Interval& late)
{
    const auto before = early.before.bounds();
    const auto after = early.after.bounds();
    if (!before || !after)
        return std::nullopt;
    std::optional<Cell> best;
    Population fewestMissing = early.before.population() / 2;
    for (const std::int64_t x : {after->left - before->left, after->right - before->right, std::int64_t{0}}) {
        for (const std::int64_t y :
             {after->top - before->top, after->bottom - before->bottom, std::int64_t{0}}) {
            const Population missing = early.missing({x, y}).population();
            if (Cell{x, y} != Cell{} && missing < fewestMissing &&
                missing == late.missing({x, y}).population()) {
                best = Cell{x, y};
                fewestMissing = missing;
            }
        }
    }
    return best;
}

} // namespace

std::optional<Identity> steadyGrowthOf(const Snapshot& start, const Snapshot& now,
                                       std::span<const std::int64_t> changes, const std::atomic<bool>& cancel)
{
    const auto recent = changes.last(changes.size() / 2);
    if (recent.empty() || start.rule.family == Family::History || !start.rule.topology.isEndless())
        return std::nullopt;
    const std::int64_t populationPeriod = std::lcm(leastPeriodOf(recent), alternates(start.rule) ? 2 : 1);
    if (3 * populationPeriod > std::ssize(recent) ||
        std::reduce(recent.begin(), recent.begin() + populationPeriod) <= 0)
        return std::nullopt;

    // Products that oscillate make the population's period longer than the engine's. Products that take turns
    // make it shorter.
    std::vector<std::int64_t> periods;
    for (const std::int64_t parts : {4, 3, 2}) {
        if (populationPeriod % parts == 0 && (populationPeriod / parts % 2 == 0 || !alternates(start.rule)))
            periods.push_back(populationPeriod / parts);
    }
    for (const std::int64_t times : {1, 2, 3, 4, 6, 8})
        periods.push_back(populationPeriod * times);
    const std::int64_t lag = 24 * populationPeriod;
    const Snapshot later = advanced(now, lag, cancel);
    // A gun's stream alone looks like something that moves, so a gun of a longer period comes first.
    std::optional<Identity> moving;
    for (const std::int64_t period : periods) {
        if (moving && period > 2 * populationPeriod)
            break;
        const Interval early = intervalFrom(now, period, cancel);
        const Interval late = intervalFrom(later, period, cancel);
        if (cancel)
            break;
        // Growth that is still inside the pattern may be on its way to an eater.
        if (!combined(early.after, early.before, Combine::Without).clipped(*start.cells.bounds()).isEmpty())
            continue;
        const Cells lost = early.missing({});
        if (lost.population() == late.missing({}).population() &&
            isOnlyShips({lost, now.rule, now.generation}, cancel))
            return Identity{PatternKind::Gun, period};
        if (moving)
            continue;
        if (const auto shift = shiftOfEngine(early, late)) {
            const auto staying = [&](const Snapshot& from) {
                return combined(from.cells, advanced(from, lag, cancel).cells, Combine::And).population();
            };
            moving = Identity{staying(later) > staying(now) ? PatternKind::Puffer : PatternKind::Rake, period,
                              *shift};
        }
    }
    return moving;
}

} // namespace gridcade::life
