#pragma once

#include "core/base/json_writer.h"
#include "core/life/snapshot.h"

#include <map>

namespace gridcade::life {

constexpr std::int64_t lastSeed = (std::int64_t{1} << 53) - 1;

/// Both ends are included.
struct SeedRange {
    std::int64_t first = 0;
    std::int64_t last = 0;

    std::int64_t count() const { return last - first + 1; }
    auto operator<=>(const SeedRange&) const = default;
};

struct Tally {
    std::int64_t count = 0;
    /// The lowest seed whose soup makes the object.
    std::int64_t seed = lastSeed;

    bool operator==(const Tally&) const = default;
};

struct Find {
    std::string apgcode;
    QString name; ///< It is empty if the object has no common name.
    Tally tally;
};

/// The results are the same for the same seeds, however the work was divided.
struct SearchResults {
    static constexpr std::size_t mostUnsettledSeeds = 100;

    Rule rule;
    /// The seeds that were searched, as ascending ranges with gaps between them.
    std::vector<SeedRange> seeds;
    /// The key is the object's apgcode.
    std::map<std::string, Tally> objects;
    /// How many soups had not settled at the limit, and the lowest of their seeds. They add no objects.
    std::int64_t unsettled = 0;
    std::vector<std::int64_t> unsettledSeeds;
    /// How many of those passed the limit of the population.
    std::int64_t exploded = 0;
    /// This is an index into soupSymmetries().
    int symmetry = 0;

    std::int64_t soups() const;
    /// Returns whether so many soups explode that the rule is not worth searching.
    bool explodes() const { return exploded >= 8 && 2 * exploded > soups(); }
    /// Returns the objects with the rarest first.
    std::vector<Find> finds() const;
    /// Refuses another rule or symmetry, and seeds that would be counted twice; then nothing changes.
    Result<void> merge(const SearchResults& other);

    bool operator==(const SearchResults&) const = default;
};

JsonObject writeSearchResults(const SearchResults& results);
/// Takes one JSON object, or several with one on each line, which it merges.
Result<SearchResults> readSearchResults(const std::string& text, const RuleShelf& shelf = {});

} // namespace gridcade::life
