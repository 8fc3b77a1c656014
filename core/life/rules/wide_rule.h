#pragma once

#include "core/base/error.h"
#include "core/grid/grid.h"

#include <string_view>
#include <vector>

namespace gridcade::life {

/// Both ends are included.
struct CountRange {
    std::int64_t least = 0;
    std::int64_t most = 0;

    auto operator<=>(const CountRange&) const = default;
};

/// A rule of Larger than Life, in which neighbours may be far away and have weights.
struct WideRule {
    /// The canonical spelling, without a grid.
    QString text;
    int states = 2;
    /// How far away a neighbour can be, along either axis.
    int reach = 1;
    /// The weight of each cell in a square round the cell itself, whose own weight is in the middle.
    Grid<int> weights;
    /// On a grid of triangles the weights are upside down for a cell whose x + y is odd.
    bool isTriangular = false;
    bool isHexagonal = false;
    /// What a cell of each state adds to a sum, before its place's weight.
    std::vector<int> stateWeights;
    /// These are sums that include the cell itself.
    std::vector<CountRange> births;
    std::vector<CountRange> survivals;

    /// Returns whether empty space comes alive, and whether it dies again in the next generation.
    bool fillsSpace() const;
    bool alternates() const;
    /// Returns the births and survivals for the stored cells of this generation; see
    /// Rule::storedTransition().
    std::pair<std::vector<CountRange>, std::vector<CountRange>> storedCounts(std::int64_t generation) const;
};

/// Returns whether the text, in lower case, is meant as one of the three notations.
bool looksLikeWideRule(std::string_view text);
/// Takes a rule without its grid, in lower case.
Result<WideRule> parseWideRule(std::string_view text);

} // namespace gridcade::life
