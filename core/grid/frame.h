#pragma once

#include "core/grid/layout.h"
#include "core/grid/region.h"

namespace gridcade {

/// The stored columns and rows of a level, and how they lie on the lattice. A square board is a Diamond.
struct Frame {
    Layout layout = Layout::Diamond;
    Rect slots;

    Region cells() const;
    /// Returns the fewest columns and rows that hold a region, which must not be empty.
    Rect slotsAround(const Region& region) const;
    /// Returns the cell that is stored at a column and row, which may be outside the frame.
    Cell cellOf(Cell slot) const;
    /// Returns the layout in which these columns and rows keep their shape once they count from (0, 0).
    Layout layoutOfPart(const Rect& part) const;

    bool operator==(const Frame&) const = default;
};

} // namespace gridcade
