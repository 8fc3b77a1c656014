#pragma once

#include "core/lemonade/town/generator/districts.h"
#include "core/lemonade/town/town_generator.h"

namespace gridcade::lemonade {

enum class Waters : std::uint8_t { None, Lake, Brook, Canal, River, Harbour, Sea };

/// Returns whether the water runs through the town, and so is bridged.
constexpr bool flows(Waters waters)
{
    return waters == Waters::Brook || waters == Waters::Canal || waters == Waters::River;
}

/// The large choices that give one town its character. The town is planned in coordinates of its own: from
/// the hub, x leads along the main street and y toward the water.
struct TownSketch {
    TownStyle style = TownStyle::Village;
    Cell hub;
    Cell along{1, 0};
    Cell across{0, 1};
    /// No part of the area is further from the hub.
    int reach = 0;
    /// This is the length of a straight street through the middle.
    int span = 0;
    /// The houses end about this far from the hub.
    int radius = 0;

    Waters waters = Waters::None;
    /// This is how far the water is from the hub.
    int shore = 0;
    int waterWidth = 0;

    /// These are where streets may run, in rising order. Both have the hub's 0.
    std::vector<int> xs;
    std::vector<int> ys;
    /// The railway runs straight through this point, which lies on one of the axes.
    std::optional<Cell> railway;
    bool hasRoundabout = false;
    /// The sketch is for a part of a town, whose streets must be met.
    bool isPart = false;

    Cell at(Cell point) const { return hub + along * point.x + across * point.y; }
    Cell planned(Cell cell) const
    {
        const Cell offset = cell - hub;
        return {offset.x * along.x + offset.y * along.y, offset.x * across.x + offset.y * across.y};
    }
    /// Returns how built up a planned point is: 100 at the hub, and 0 or less in the country.
    int bustleAt(Cell point, Dice dice) const;
};

/// In a large town every so many streets run right through, and hamlets lie where they cross.
constexpr int streetsPerHighway = 5;

/// Where a road outside the area runs into it.
struct RoadEnd {
    Cell first;
    Cell inward;
};

TownSketch sketchTown(const TownDraft& draft, TownStyle style, int area, Random& random);
/// A part of a town keeps its water and rails, and gets no more.
TownSketch sketchPart(const TownDraft& draft, TownStyle style, int area, std::span<const RoadEnd> ends,
                      Random& random);

} // namespace gridcade::lemonade
