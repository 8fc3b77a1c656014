#pragma once

#include "core/life/analysis/orientations.h"
#include "core/life/analysis/shape.h"

namespace gridcade::life {

/// How 256 random cells are laid out and repeated. The names are Catagolue's.
struct SoupSymmetry {
    std::string_view name;
    /// The random cells fill a rectangle of this width from (0, 0).
    int width = 16;
    /// Together these make the soup's group. A symmetry that needs fewer leaves the others as the identity.
    Orientation first;
    Orientation second;
    /// Twice the point that they keep in place, since that may lie between cells.
    Cell doubledCentre;
};

/// The first is C1, which has no symmetry.
std::span<const SoupSymmetry> soupSymmetries();
/// Returns the index of a symmetry, or an error that lists them.
Result<int> findSoupSymmetry(std::string_view name);

/// Returns the soup round the origin, in no order, with half of its cells alive. A seed gives the same soup
/// on any machine.
Shape soupShape(std::int64_t seed, int symmetry);
/// Returns the area that such soups can fill.
Rect soupArea(int symmetry);

} // namespace gridcade::life
