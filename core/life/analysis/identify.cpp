#include "core/life/analysis/identify.h"

#include "core/life/analysis/growth.h"
#include "core/life/analysis/library.h"
#include "core/life/analysis/settling.h"
#include "core/life/engines/engine.h"

#include <bit>
#include <numeric>

namespace gridcade::life {
namespace {

constexpr Population mostCellsCoded = 5'000;

bool isSmall(const Cells& cells)
{
    const auto bounds = cells.bounds();
    return bounds && cells.population() <= mostCellsCoded &&
           std::max(bounds->width(), bounds->height()) < ShapeRunner::reach;
}

Shape shapeAtOrigin(const Cells& cells)
{
    return movedBy(shapeOf(cells), Cell{} - cells.bounds()->topLeft());
}

/// Returns how far the start has moved, if that is all that has happened and it can go on happening.
std::optional<Cell> shiftSince(const Snapshot& start, const Snapshot& now)
{
    const Rect from = *start.cells.bounds();
    const Rect to = *now.cells.bounds();
    if (now.cells.population() != start.cells.population() || from.width() != to.width() ||
        from.height() != to.height() ||
        (alternates(now.rule) && (now.generation - start.generation) % 2 != 0))
        return std::nullopt;
    const Cell shift = to.topLeft() - from.topLeft();
    const Topology& grid = now.rule.topology;
    const bool hasRoom = grid.shape == Topology::Shape::Torus ||
                         ((shift.x == 0 || grid.width == 0) && (shift.y == 0 || grid.height == 0));
    return hasRoom && start.cells.moved(shift) == now.cells ? std::optional(shift) : std::nullopt;
}

std::optional<double> heatOf(const Snapshot& start, std::int64_t period, const std::atomic<bool>& cancel)
{
    const auto engine = makeEngine(start);
    Population changes = 0;
    for (Cells before = start.cells; engine->generation() - start.generation < period;) {
        const auto stepped = engine->advance(1, cancel);
        if (!stepped || cancel)
            return std::nullopt;
        const Cells after = engine->snapshot().cells;
        const auto changed = before.combined(after, Combine::Xor);
        before = after;
        if (!changed)
            return std::nullopt;
        changes += changed->population();
    }
    return static_cast<double>(changes) / static_cast<double>(period);
}

PatternKind kindOfRepeating(std::int64_t period, Cell shift)
{
    if (shift != Cell{})
        return PatternKind::Spaceship;
    return period > 1 ? PatternKind::Oscillator : PatternKind::StillLife;
}

Identity identifyRepeating(const Snapshot& start, std::int64_t period, Cell shift,
                           const std::atomic<bool>& cancel)
{
    Identity identity{kindOfRepeating(period, shift), period, shift};
    const ShapeRunner runner(start.rule);
    const auto alone = isSmall(start.cells) && period <= longestPeriod && start.rule.family != Family::History
                           ? runner.cycleOf(shapeAtOrigin(start.cells), start.generation, period, cancel)
                           : std::nullopt;
    if (alone && alone->period() == period)
        identity.apgcode = runner.apgcodeOf(*alone);
    else if (start.rule.topology.isEndless())
        identity.apgcode = oversizedApgcode(start.cells.population(), period, shift);
    identity.name = commonName(identity.apgcode);
    return identity;
}

/// Looks at every generation for a return, a death or steady growth.
class GenerationWatcher {
public:
    GenerationWatcher(const Snapshot& start, std::int64_t mostGenerations)
        : m_start(start), m_engine(makeEngine(start)), m_mostGenerations(mostGenerations),
          m_bytesLeft(1e9 * std::max(1.0, static_cast<double>(mostGenerations) / usualGenerations))
    {
    }

    std::int64_t watched() const { return m_engine->generation() - m_start.generation; }

    std::optional<Identity> watchUntil(std::int64_t generations, const std::atomic<bool>& cancel)
    {
        while (watched() < std::min(generations, m_mostGenerations) && m_bytesLeft > 0) {
            const auto stepped = m_engine->advance(1, cancel);
            if (!stepped || cancel)
                break;
            if (auto found = look(m_engine->snapshot(), cancel))
                return found;
        }
        return std::nullopt;
    }

private:
    static constexpr std::int64_t longestRecord = 1 << 20;

    std::optional<Identity> look(const Snapshot& now, const std::atomic<bool>& cancel)
    {
        const std::int64_t age = watched();
        if (now.cells.isEmpty())
            return Identity{.kind = PatternKind::Dies, .lifespan = age};
        if (const auto shift = shiftSince(m_start, now)) {
            Identity identity = identifyRepeating(m_start, age, *shift, cancel);
            identity.heat = heatOf(m_start, age, cancel);
            return identity;
        }
        constexpr int weighedEvery = 16;
        if (age % weighedEvery == 0)
            m_bytesLeft -= weighedEvery * static_cast<double>(now.cells.bytes());
        if (age > longestRecord)
            return std::nullopt;
        const Population before = std::exchange(m_population, now.cells.population());
        m_changes.push_back(static_cast<std::int64_t>(m_population - before));
        const bool isLast = age == m_mostGenerations || m_bytesLeft <= 0;
        const bool isDue = age >= 256 && std::has_single_bit(m_changes.size());
        return isLast || isDue ? steadyGrowthOf(m_start, now, m_changes, cancel) : std::nullopt;
    }

    Snapshot m_start;
    std::unique_ptr<Engine> m_engine;
    std::int64_t m_mostGenerations;
    /// A generation's time grows with its size, so a huge pattern is watched for fewer generations.
    double m_bytesLeft;
    Population m_population = m_start.cells.population();
    std::vector<std::int64_t> m_changes;
};

/// Returns the least common multiple of the objects' periods, or 0 if that is past the limit of generations.
std::int64_t commonPeriodOf(const std::vector<PlacedObject>& objects)
{
    std::int64_t period = 1;
    for (const PlacedObject& object : objects) {
        const std::int64_t own = object.form->cycle.period();
        const std::int64_t factor = own / std::gcd(period, own);
        if (period > farthest / factor)
            return 0;
        period *= factor;
    }
    return period;
}

Identity identifySettled(const Snapshot& start, const RunOutcome& outcome, const std::atomic<bool>& cancel)
{
    const std::int64_t lifespan = firstSettled(start, outcome, cancel).generation - start.generation;
    if (outcome.objects.empty())
        return {.kind = PatternKind::Dies, .lifespan = lifespan};
    const std::int64_t period = outcome.period > 0 ? outcome.period : commonPeriodOf(outcome.objects);
    const Cycle& first = outcome.objects.front().form->cycle;
    const bool keepTogether = std::ranges::all_of(outcome.objects, [&](const PlacedObject& object) {
        const Cycle& other = object.form->cycle;
        return other.shift * first.period() == first.shift * other.period();
    });
    // Together, objects may have a period too long to watch.
    if (lifespan == 0 && outcome.period > 0)
        return identifyRepeating(start, period, {}, cancel);
    if (lifespan == 0 && period > 0 && keepTogether)
        return identifyRepeating(start, period, first.shift * (period / first.period()), cancel);
    return {.kind = PatternKind::Settles, .period = period, .lifespan = lifespan};
}

/// Names a pattern that has no apgcode, by finding the library's pattern with these cells in any orientation.
QString libraryName(const Snapshot& start)
{
    if (start.rule.transition != conwayTransition() || start.rule.states != 2 || !isSmall(start.cells))
        return {};
    const ShapeRunner runner(start.rule);
    const auto codeOf = [&](const Cells& cells) {
        return runner.apgcodeOf({.phases = {shapeAtOrigin(cells)}});
    };
    for (const LibraryPattern& pattern : builtInLibrary().patterns) {
        if (pattern.cells.population() == start.cells.population() &&
            codeOf(pattern.cells) == codeOf(start.cells))
            return pattern.name;
    }
    return {};
}

Identity identityOf(const Snapshot& start, std::int64_t mostGenerations, const std::atomic<bool>& cancel)
{
    if (start.cells.isEmpty())
        return {PatternKind::Dies};
    // Watching is slow, and a methuselah has no need of it; so after the first generations a faster run tries
    // to settle the pattern.
    constexpr std::int64_t firstLook = 2048;
    GenerationWatcher watcher(start, mostGenerations);
    if (const auto found = watcher.watchUntil(firstLook, cancel))
        return *found;
    ObjectSeparator separator(start.rule);
    const RunOutcome outcome = runUntilSettled(start, {.generations = mostGenerations}, separator, cancel);
    if (outcome.limit.isEmpty())
        return identifySettled(start, outcome, cancel);
    if (const auto found = watcher.watchUntil(mostGenerations, cancel))
        return *found;
    return {.limit = Text::tr("%1, and it shows no period in the first %2 generations")
                         .arg(outcome.limit)
                         .arg(watcher.watched())};
}

} // namespace

Identity identify(const Snapshot& start, std::int64_t mostGenerations, const std::atomic<bool>& cancel)
{
    const Snapshot plain = withoutHistory(start);
    Identity identity = identityOf(plain, mostGenerations, cancel);
    if (cancel)
        return {.limit = cancelledText()};
    if (identity.name.isEmpty())
        identity.name = libraryName(plain);
    return identity;
}

QString speedText(Cell shift, std::int64_t period)
{
    if (shift == Cell{} || period <= 0)
        return {};
    const std::int64_t more = std::max(std::abs(shift.x), std::abs(shift.y));
    const std::int64_t less = std::min(std::abs(shift.x), std::abs(shift.y));
    const std::int64_t common = std::gcd(std::gcd(more, less), period);
    const QString perPeriod = period == common ? QString("c") : QString("c/%1").arg(period / common);
    if (less != 0 && less != more)
        return Text::tr("(%1,%2)%3 oblique").arg(more / common).arg(less / common).arg(perPeriod);
    const QString speed = more == common ? perPeriod : QString::number(more / common) + perPeriod;
    return (less == 0 ? Text::tr("%1 orthogonal") : Text::tr("%1 diagonal")).arg(speed);
}

} // namespace gridcade::life
