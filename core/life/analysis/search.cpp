#include "core/life/analysis/search.h"

#include "core/life/analysis/quick_census.h"
#include "core/life/analysis/settling.h"

#include <mutex>
#include <thread>

namespace gridcade::life {
namespace {

constexpr std::int64_t soupsInBatch = 32;

/// Does one thread's part of a search.
class SoupSearcher {
public:
    explicit SoupSearcher(const SearchOptions& options)
        : m_options(options), m_rule(withoutHistory({.rule = options.rule}).rule), m_separator(m_rule)
    {
        if (QuickCensus::suits(m_rule))
            m_quick.emplace(m_rule, m_separator);
    }

    /// Once it is cancelled, the results cover only the start of the range.
    SearchResults search(SeedRange seeds, const std::atomic<bool>& cancel)
    {
        SearchResults results{.rule = m_options.rule, .symmetry = m_options.symmetry};
        for (std::int64_t seed = seeds.first; seed <= seeds.last; ++seed) {
            const RunOutcome outcome = run(soupShape(seed, m_options.symmetry), cancel);
            if (cancel)
                break;
            results.seeds = {{seeds.first, seed}};
            if (!outcome.limit.isEmpty()) {
                ++results.unsettled;
                results.exploded += outcome.hasExploded ? 1 : 0;
                results.unsettledSeeds.push_back(seed);
            }
            for (const PlacedObject& object : outcome.objects) {
                const auto entry = results.objects.try_emplace(object.form->apgcode, Tally{0, seed}).first;
                ++entry->second.count;
            }
        }
        return results;
    }

private:
    RunOutcome run(const Shape& soup, const std::atomic<bool>& cancel)
    {
        if (auto objects = m_quick ? m_quick->objectsOf(soup, cancel) : std::nullopt)
            return {.objects = std::move(*objects)};
        // The tile engine is fastest in the middle of one of its chunks.
        const Cell offset = m_rule.topology.isEndless() ? Cell{128, 128} : Cell{};
        return runUntilSettled({Cells().with(movedBy(soup, offset)), m_rule}, soupLimits, m_separator,
                               cancel);
    }

    const SearchOptions& m_options;
    Rule m_rule;
    ObjectSeparator m_separator;
    std::optional<QuickCensus> m_quick;
};

} // namespace

Snapshot searchSoup(std::int64_t seed, const Rule& rule, int symmetry)
{
    return {Cells().with(soupShape(seed, symmetry)), rule};
}

Result<SearchResults> searchSoups(const SearchOptions& options, const std::atomic<bool>& cancel)
{
    const SeedRange seeds = options.seeds;
    if (seeds.first < 0 || seeds.first > seeds.last || seeds.last > lastSeed)
        return fail(Text::tr("seeds run upward, from 0 to at most %1").arg(lastSeed));
    if (const Rect area = soupArea(options.symmetry); !options.rule.grid().contains(area))
        return fail(Text::tr("the grid of %1 is too small for a soup of %2 by %3")
                        .arg(options.rule.text())
                        .arg(area.width())
                        .arg(area.height()));
    if (options.rule.wide)
        return fail(Text::tr("objects cannot be told apart in Larger than Life, so it cannot be searched"));

    SearchResults all{.rule = options.rule, .symmetry = options.symmetry};
    std::mutex mutex;
    std::atomic<std::int64_t> next = seeds.first;
    const auto work = [&] {
        SoupSearcher searcher(options);
        while (!cancel) {
            const std::int64_t first = next.fetch_add(soupsInBatch);
            if (first > seeds.last)
                break;
            const SeedRange batch{first, std::min(first + soupsInBatch - 1, seeds.last)};
            const SearchResults results = searcher.search(batch, cancel);
            const std::scoped_lock lock(mutex);
            const auto merged = all.merge(results);
            if (merged && options.onProgress)
                options.onProgress(all);
        }
    };
    std::vector<std::jthread> threads(
        std::clamp<std::int64_t>(options.threads, 1, seeds.count() / soupsInBatch + 1));
    for (std::jthread& thread : threads)
        thread = std::jthread(work);
    threads.clear();
    return all;
}

} // namespace gridcade::life
