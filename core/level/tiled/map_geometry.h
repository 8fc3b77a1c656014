#pragma once

#include "core/grid/layout.h"
#include "core/lemonade/town/object_types.h"
#include "core/level/tiled/tilesets.h"

namespace gridcade::tiled {

/// Turns a map's cells and pixels into places in a town, which may be negative on an infinite map. A point of
/// the lattice lies in the cell whose coordinates are its own, rounded down.
class MapGeometry {
public:
    /// Refuses a map that is neither staggered nor isometric.
    static Result<MapGeometry> of(const Map& map);

    Layout layout() const { return m_layout; }
    Cell slotOf(Cell mapCell) const;
    /// Returns the slots that a map of this many cells takes.
    Rect slotsOf(QSize size) const;

    /// Returns the point of the lattice in the middle of an object with this footprint.
    QPointF middleOf(const WholeObject& whole, lemonade::Footprint size) const;
    /// Does the same for a tile that is painted on a cell of the lattice.
    QPointF middleOf(Cell cell, TileRef tile, lemonade::Footprint size) const;
    /// Returns a shape's corners on the lattice. A tile, a point and a text have none.
    QList<QPointF> outlineOf(const WholeObject& whole) const;

private:
    /// Converts a distance in the map's own pixels to one on screen.
    QPointF onScreen(QPointF distance) const;
    /// Converts a distance on screen to one on the lattice.
    QPointF onLattice(QPointF distance) const;
    /// Returns the point of the lattice at this distance on screen from the object, once that is turned.
    QPointF pointOf(const MapObject& object, QPointF distance) const;
    /// A picture's bottom edge touches the front corner of its footprint, and this far above it is the
    /// middle.
    double riseOf(lemonade::Footprint size) const { return (size.x + size.y) * m_cell.height() / 4; }

    Layout m_layout = Layout::Diamond;
    /// A map that staggers its columns is a zig-zag too, with twice the rows and half the columns.
    bool m_staggersColumns = false;
    QSizeF m_cell;
};

} // namespace gridcade::tiled
