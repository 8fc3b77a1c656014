#include "core/life/analysis/search.h"

#include "core/life/analysis/settling.h"

#include <mutex>
#include <thread>

namespace gridcade::life {
namespace {

constexpr Rect soupArea{-soupSide / 2, -soupSide / 2, soupSide / 2 - 1, soupSide / 2 - 1};
constexpr std::int64_t soupsInBatch = 32;

Cells soupAt(std::int64_t seed, Cell corner)
{
    Random random(seed);
    Shape cells;
    for (int y = 0; y < soupSide; ++y) {
        const std::uint32_t row = random.next();
        for (int x = 0; x < soupSide; ++x) {
            if ((row >> x & 1) != 0)
                cells.push_back({corner + Cell{x, y}, 1});
        }
    }
    return Cells().with(cells);
}

/// Once it is cancelled, the results cover only the start of the range.
SearchResults searchBatch(const Rule& rule, SeedRange seeds, ObjectSeparator& separator,
                          const std::atomic<bool>& cancel)
{
    // The tile engine is fastest in the middle of one of its chunks.
    const Cell corner = soupArea.topLeft() + (rule.topology.isEndless() ? Cell{128, 128} : Cell{});
    SearchResults results{rule};
    for (std::int64_t seed = seeds.first; seed <= seeds.last; ++seed) {
        const RunOutcome outcome =
            runUntilSettled(withoutHistory({soupAt(seed, corner), rule}), soupLimits, separator, cancel);
        if (cancel)
            break;
        results.seeds = {{seeds.first, seed}};
        if (!outcome.limit.isEmpty()) {
            ++results.unsettled;
            results.unsettledSeeds.push_back(seed);
        }
        for (const PlacedObject& object : outcome.objects) {
            const auto entry = results.objects.try_emplace(object.form->apgcode, Tally{0, seed}).first;
            ++entry->second.count;
        }
    }
    return results;
}

} // namespace

Snapshot searchSoup(std::int64_t seed, const Rule& rule)
{
    return {soupAt(seed, soupArea.topLeft()), rule};
}

Result<SearchResults> searchSoups(const SearchOptions& options, const std::atomic<bool>& cancel)
{
    const SeedRange seeds = options.seeds;
    if (seeds.first < 0 || seeds.first > seeds.last || seeds.last > lastSeed)
        return fail(Text::tr("seeds run upward, from 0 to at most %1").arg(lastSeed));
    if (!options.rule.grid().contains(soupArea))
        return fail(Text::tr("the grid of %1 is too small for a soup of %2 by %2")
                        .arg(options.rule.text())
                        .arg(soupSide));

    SearchResults all{options.rule};
    std::mutex mutex;
    std::atomic<std::int64_t> next = seeds.first;
    const auto work = [&] {
        ObjectSeparator separator(withoutHistory({.rule = options.rule}).rule);
        while (!cancel) {
            const std::int64_t first = next.fetch_add(soupsInBatch);
            if (first > seeds.last)
                break;
            const SeedRange batch{first, std::min(first + soupsInBatch - 1, seeds.last)};
            const SearchResults results = searchBatch(options.rule, batch, separator, cancel);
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
