#pragma once

#include "core/life/analysis/limits.h"
#include "core/life/analysis/search_results.h"
#include "core/life/analysis/soup_symmetry.h"

namespace gridcade::life {

/// Stored results depend on these limits.
constexpr Limits soupLimits{.generations = 60'000, .population = 10'000};

/// `symmetry` is an index into soupSymmetries().
Snapshot searchSoup(std::int64_t seed, const Rule& rule, int symmetry = 0);

struct SearchOptions {
    Rule rule;
    SeedRange seeds;
    int threads = 1;
    /// Gets the results so far after every few soups, on one of the search's threads, one call at a time.
    /// The other threads wait for it, so it should copy them only when it is time to show them.
    std::function<void(const SearchResults&)> onProgress;
    int symmetry = 0;
};

/// Takes a census of each seed's soup, and returns when all are done. Once `cancel` is set, it returns the
/// results of those that are. Refuses a grid too small for a soup.
Result<SearchResults> searchSoups(const SearchOptions& options, const std::atomic<bool>& cancel);

} // namespace gridcade::life
