#pragma once

#include "core/lemonade/town/town.h"

namespace gridcade::lemonade {

constexpr int smallestGeneratedSide = 6;

struct TownPlan {
    std::uint64_t seed;
    /// The columns and the rows are both kept between smallestGeneratedSide and largestTownSide.
    int columns;
    int rows;
    Layout layout;
};

/// Returns a town that is ready to play. The same plan gives the same town on any machine.
Town generateTown(const TownPlan& plan);

} // namespace gridcade::lemonade
