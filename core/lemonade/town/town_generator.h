#pragma once

#include "core/lemonade/town/town.h"

namespace gridcade::lemonade {

constexpr int smallestGeneratedSide = 6;
/// A zig-zag town of this size has room for all that a style can have.
constexpr int usualGeneratedColumns = 20;
constexpr int usualGeneratedRows = 52;

enum class TownStyle : std::uint8_t { Village, River, Seaside, Downtown };
constexpr std::array<std::string_view, 4> townStyleNames{"village", "river", "seaside", "downtown"};

struct TownPlan {
    std::uint64_t seed;
    /// The columns and the rows are both kept between smallestGeneratedSide and largestTownSide.
    int columns;
    int rows;
    Layout layout;
    TownStyle style = TownStyle::Downtown;
};

/// Returns a town that is ready to play and gets no advice. The same plan gives the same town on any machine.
Town generateTown(const TownPlan& plan);

/// Returns the name that the town's hall and station bear.
QString townNameOf(const TownPlan& plan);

/// Returns the town with new streets and buildings on these cells, joined to the roads round them. Nothing
/// changes outside the cells. Inside them, water, sand, rails, stations, the stand, the pitches and anything
/// that stands partly outside are kept.
Town generatePart(const Town& town, std::span<const Cell> cells, TownStyle style, std::uint64_t seed);

} // namespace gridcade::lemonade
