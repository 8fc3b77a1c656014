#pragma once

#include "core/life/analysis/limits.h"
#include "core/life/analysis/search_results.h"

namespace gridcade::life {

constexpr int soupSide = 16;
/// Stored results depend on the soup's side and on these limits.
constexpr Limits soupLimits{.generations = 60'000, .population = 10'000};

/// Returns 16 by 16 cells round the origin, half of them alive. A seed gives the same soup on any machine.
Snapshot searchSoup(std::int64_t seed, const Rule& rule);

struct SearchOptions {
    Rule rule;
    SeedRange seeds;
    int threads = 1;
    /// Gets the results so far after every few soups, on one of the search's threads, one call at a time.
    /// The other threads wait for it, so it should copy them only when it is time to show them.
    std::function<void(const SearchResults&)> onProgress;
};

/// Takes a census of each seed's soup, and returns when all are done. Once `cancel` is set, it returns the
/// results of those that are. Refuses a grid too small for a soup.
Result<SearchResults> searchSoups(const SearchOptions& options, const std::atomic<bool>& cancel);

} // namespace gridcade::life
