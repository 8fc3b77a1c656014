#include "core/life/analysis/identify.h"

#include "core/life/analysis/growth.h"
#include "core/life/analysis/library.h"
#include "core/life/analysis/settling.h"
#include "core/life/engines/tile_engine.h"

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
    const auto alone = isSmall(start.cells) && period <= longestPeriod && !start.rule.keepsHistory()
                           ? runner.cycleOf(shapeAtOrigin(start.cells), start.generation, period, cancel)
                           : std::nullopt;
    if (alone && alone->period() == period)
        identity.apgcode = runner.apgcodeOf(*alone);
    else if (start.rule.topology.isEndless())
        identity.apgcode = oversizedApgcode(start.cells.population(), period, shift);
    // A table's objects only happen to have the shapes that have names.
    if (!start.rule.file)
        identity.name = commonName(identity.apgcode);
    return identity;
}

/// Looks at every generation for a return, a death or steady growth.
class GenerationWatcher {
public:
    GenerationWatcher(const Snapshot& start, std::int64_t mostGenerations)
        : m_start(start), m_mostGenerations(mostGenerations),
          m_workLeft(2e9 * std::max(1.0, static_cast<double>(mostGenerations) / usualGenerations))
    {
        constexpr double mostBytes = 200e6;
        if (start.rule.topology.isEndless() && !start.rule.wide && TileEngine::bytesFor(start) < mostBytes) {
            auto tiles = std::make_unique<TileEngine>(start, EngineOptions());
            m_tiles = tiles.get();
            m_engine = std::move(tiles);
        } else {
            m_engine = makeEngine(start);
        }
    }

    std::int64_t watched() const { return m_engine->generation() - m_start.generation; }

    /// From now on it also looks for a return to a later generation than the start. That finds the end of a
    /// machine too large for a census, such as a gun that fires into an eater.
    void watchForLaterReturn() { m_marked = m_engine->snapshot(); }

    std::optional<Identity> watchUntil(std::int64_t generations, const std::atomic<bool>& cancel)
    {
        while (watched() < std::min(generations, m_mostGenerations) && m_workLeft > 0) {
            const auto population = step(cancel);
            if (!population || cancel)
                break;
            if (auto found = look(*population, cancel))
                return found;
        }
        return std::nullopt;
    }

private:
    static constexpr std::int64_t longestRecord = 1 << 20;

    /// Tiles can count their cells without building a tree, which is many times quicker.
    Result<Population> step(const std::atomic<bool>& cancel)
    {
        if (m_tiles) {
            m_workLeft -= 2 * m_tiles->workPerGeneration();
            return m_tiles->stepAndCount().map(
                [](std::int64_t count) { return static_cast<Population>(count); });
        }
        return m_engine->advance(1, cancel).map([this] { return snapshot().cells.population(); });
    }

    Snapshot snapshot()
    {
        constexpr int weighedEvery = 16;
        Snapshot now = m_engine->snapshot();
        ++m_snapshots;
        if (m_snapshots % weighedEvery == 0)
            m_workLeft -= 2 * weighedEvery * static_cast<Work>(now.cells.bytes());
        return now;
    }

    /// This is Brent's method: each generation is compared with a marked one, and the mark moves ever more
    /// seldom.
    std::optional<Identity> lookForLaterReturn(Population population, const std::atomic<bool>& cancel)
    {
        const std::int64_t cycle = m_engine->generation() - m_marked->generation;
        const bool isInStep = cycle % 2 == 0 || !alternates(m_start.rule);
        if (isInStep && population == m_marked->cells.population() && snapshot().cells == m_marked->cells) {
            const auto [first, period] = firstRepetition(m_start, *m_marked, cycle, cancel);
            return Identity{.kind = PatternKind::Settles,
                            .period = period,
                            .lifespan = first.generation - m_start.generation};
        }
        if (2 * cycle >= watched())
            m_marked = snapshot();
        return std::nullopt;
    }

    std::optional<Identity> look(Population population, const std::atomic<bool>& cancel)
    {
        const std::int64_t age = watched();
        if (population == 0)
            return Identity{.kind = PatternKind::Dies, .lifespan = age};
        if (const auto shift =
                population == m_start.cells.population() ? shiftSince(m_start, snapshot()) : std::nullopt) {
            Identity identity = identifyRepeating(m_start, age, *shift, cancel);
            identity.measures = measure(m_start, age, *shift != Cell{}, cancel);
            return identity;
        }
        if (auto settled = m_marked ? lookForLaterReturn(population, cancel) : std::nullopt)
            return settled;
        if (age > longestRecord)
            return std::nullopt;
        m_populations.push_back(static_cast<std::int64_t>(population));
        const bool isLast = age == m_mostGenerations || m_workLeft <= 0;
        const bool isDue = age >= 256 && std::has_single_bit(m_populations.size());
        return isLast || isDue ? steadyGrowthOf(m_start, m_engine->snapshot(), m_populations, cancel)
                               : std::nullopt;
    }

    Snapshot m_start;
    std::unique_ptr<Engine> m_engine;
    /// This is the same engine, if it is of that kind.
    TileEngine* m_tiles = nullptr;
    std::int64_t m_mostGenerations;
    /// A generation's time grows with its size, so a huge pattern is watched for fewer generations.
    Work m_workLeft;
    std::int64_t m_snapshots = 0;
    std::vector<std::int64_t> m_populations;
    std::optional<Snapshot> m_marked;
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
    constexpr std::int64_t firstLook = 8192;
    GenerationWatcher watcher(start, mostGenerations);
    if (const auto found = watcher.watchUntil(firstLook, cancel))
        return *found;
    ObjectSeparator separator(start.rule);
    const RunOutcome outcome = runUntilSettled(start, {.generations = mostGenerations}, separator, cancel);
    if (outcome.limit.isEmpty())
        return identifySettled(start, outcome, cancel);
    watcher.watchForLaterReturn();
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
