#pragma once

#include "core/lemonade/town/town.h"
#include "editor/documents/daub.h"

// Where objects of several tiles go when they are painted.
namespace gridcade::editor {

struct Plot {
    Rect cells;
    lemonade::Facing facing = lemonade::Facing::SouthWest;
};

/// Returns the object as it stands on a plot. It gets a facing only if its footprint depends on one, so that
/// a square building's door still follows the pavement.
lemonade::TownObject objectOn(const Plot& plot, lemonade::TownObject object);

/// Returns plots for the object along or in the region. They overlap neither each other nor `taken`, and face
/// the pavement unless the object has a facing. It returns nothing if no plot would fit even without `taken`.
std::optional<std::vector<Plot>> plotsFor(const lemonade::Town& town, const lemonade::TownObject& object,
                                          const Region& region, const Spread& spread, const Region& taken);

/// Returns the rectangles of this size that fill the region in reading order. A region that is made of such
/// rectangles gives exactly those.
std::vector<Rect> tilingOf(const Region& region, lemonade::Footprint size);

} // namespace gridcade::editor
