#include "core/life/analysis/settling.h"

#include "core/life/engines/engine.h"

namespace gridcade::life {
namespace {

/// This is a multiple of the commonest periods, so that a settled population looks constant.
constexpr std::int64_t firstStride = 60;

/// Samples the population, to tell when it is worth the cost of trying to separate the objects.
class PopulationWatch {
public:
    std::int64_t stride() const { return m_stride; }
    /// Longer periods cost far more to look for, so they wait until shorter ones have failed.
    int periodToTry() const { return m_tries > 3 ? longestPeriod : firstStride; }

    /// Returns whether it is now worth trying to separate the objects.
    bool addSample(Population population)
    {
        if (m_samples.size() == mostSamples) {
            for (std::size_t i = 0; i < mostSamples / 2; ++i)
                m_samples[i] = m_samples[2 * i + 1];
            m_samples.resize(mostSamples / 2);
            m_stride = std::min(2 * m_stride, farthest / 2);
        }
        m_samples.push_back(population);
        --m_wait;
        if (m_wait > 0 || !isPeriodic())
            return false;
        m_wait = 1 << std::min(m_tries, 7);
        ++m_tries;
        return true;
    }

private:
    static constexpr std::size_t mostSamples = 512;

    bool isPeriodic() const
    {
        const auto latest = m_samples.rbegin();
        for (std::ptrdiff_t lag = 1; std::max<std::ptrdiff_t>(2, lag) + lag <= std::ssize(m_samples); ++lag) {
            if (std::equal(latest, latest + std::max<std::ptrdiff_t>(2, lag), latest + lag))
                return true;
        }
        return false;
    }

    std::vector<Population> m_samples;
    std::int64_t m_stride = firstStride;
    int m_tries = 0;
    int m_wait = 0;
};

/// Bisects for the first generation that has a property which lasts, and which `last` has.
template <typename Test>
Snapshot firstWhere(Snapshot before, Snapshot last, const Test& holds, const std::atomic<bool>& cancel)
{
    if (holds(before))
        return before;
    while (last.generation - before.generation > 1) {
        const std::int64_t half = (last.generation - before.generation) / 2;
        const Snapshot middle = advanced(before, half, cancel);
        if (cancel || middle.generation != before.generation + half)
            break;
        if (holds(middle))
            last = middle;
        else
            before = middle;
    }
    return last;
}

RunOutcome outcomeOnGrid(const Repetition& repetition, ObjectSeparator& separator,
                         const std::atomic<bool>& cancel)
{
    if (auto objects = separator.separate(repetition.first, longestPeriod, cancel))
        return {repetition.first, std::move(*objects), repetition.period};
    return {.snapshot = repetition.first, .limit = cancel ? cancelledText() : tooLargeForMemory()};
}

} // namespace

QString cancelledText()
{
    return Text::tr("it was cancelled");
}

Snapshot advanced(const Snapshot& start, std::int64_t generations, const std::atomic<bool>& cancel)
{
    const auto engine = makeEngine(start);
    const auto done = engine->advance(generations, cancel);
    return done ? engine->snapshot() : start;
}

Repetition firstRepetition(const Snapshot& start, const Snapshot& repeating, std::int64_t cycle,
                           const std::atomic<bool>& cancel)
{
    const auto returns = [&](const Snapshot& from, std::int64_t period) {
        return (period % 2 == 0 || !alternates(from.rule)) &&
               advanced(from, period, cancel).cells == from.cells;
    };
    std::int64_t period = cycle;
    for (std::int64_t factor = 2, rest = cycle; rest > 1 && !cancel; ++factor) {
        for (; rest % factor == 0; rest /= factor)
            period /= returns(repeating, period / factor) ? factor : 1;
    }
    return {
        firstWhere(
            start, repeating, [&](const Snapshot& snapshot) { return returns(snapshot, period); }, cancel),
        period};
}

RunOutcome runUntilSettled(const Snapshot& start, const Limits& limits, ObjectSeparator& separator,
                           const std::atomic<bool>& cancel)
{
    if (start.rule.wide)
        return {.snapshot = start, .limit = Text::tr("objects cannot be told apart in Larger than Life")};
    if (start.rule.keepsHistory())
        return {.snapshot = start, .limit = Text::tr("objects cannot be told apart among History's walls")};
    const bool isEndless = start.rule.topology.isEndless();
    const auto engine = makeEngine(start);
    PopulationWatch watch;
    // Brent's method of finding a cycle compares each sample with this one.
    Snapshot marked = start;
    for (std::int64_t left = limits.generations;;) {
        const std::int64_t stride = std::min(left, isEndless ? watch.stride() : firstStride);
        const auto done = engine->advance(stride, cancel);
        left -= stride;
        const Snapshot now = engine->snapshot();
        if (!done || cancel)
            return {.snapshot = now, .limit = done ? cancelledText() : done.error().cause};
        if (now.cells.population() > static_cast<Population>(limits.population))
            return {.snapshot = now,
                    .limit = Text::tr("it has more than %1 cells, which is the limit").arg(limits.population),
                    .hasExploded = true};

        const std::int64_t sinceMarked = now.generation - marked.generation;
        bool triesSeparating = false;
        if (isEndless) {
            const bool looksSettled = watch.addSample(now.cells.population());
            triesSeparating = looksSettled || left == 0;
        }
        if (triesSeparating) {
            if (auto objects = separator.separate(now, watch.periodToTry(), cancel))
                return {now, std::move(*objects)};
        } else if (!isEndless && stride == firstStride && now.cells == marked.cells) {
            return outcomeOnGrid(firstRepetition(start, now, sinceMarked, cancel), separator, cancel);
        } else if (sinceMarked > (marked.generation - start.generation) / 2) {
            marked = now;
        }
        if (left == 0)
            return {.snapshot = now,
                    .limit = Text::tr("it has not settled in %1 generations").arg(limits.generations)};
    }
}

Snapshot firstSettled(const Snapshot& start, const RunOutcome& outcome, const std::atomic<bool>& cancel)
{
    if (!start.rule.topology.isEndless())
        return outcome.snapshot;
    const auto holdsOnlyTheObjects = [&](const Snapshot& snapshot) {
        Shape all;
        for (const PlacedObject& object : outcome.objects)
            std::ranges::copy(object.after(snapshot.generation - outcome.snapshot.generation),
                              std::back_inserter(all));
        return all.size() == snapshot.cells.population() && Cells().with(all) == snapshot.cells;
    };
    return firstWhere(start, outcome.snapshot, holdsOnlyTheObjects, cancel);
}

} // namespace gridcade::life
