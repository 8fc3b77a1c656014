#pragma once

#include "core/lemonade/town/town.h"

namespace gridcade::lemonade {

constexpr int smallestGeneratedSide = 6;

struct TownPlan {
    std::uint64_t seed;
    /// Both are kept between smallestGeneratedSide and largestTownSide.
    int columns;
    int rows;
    Layout layout;
};

/// A town that is ready to play. The same plan gives the same town on any machine.
Town generateTown(const TownPlan& plan);

} // namespace gridcade::lemonade
