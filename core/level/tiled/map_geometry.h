#pragma once

#include "core/level/tiled/tilesets.h"

namespace gridcade::tiled {

/// Turns a map's cells and pixels into a town's columns and rows, which may be negative on an infinite map.
class MapGeometry {
public:
    /// Refuses a map that is neither staggered nor isometric.
    explicit MapGeometry(const JsonValue& map);

    Layout layout() const { return m_layout; }
    Cell slotOf(Cell mapCell) const;
    /// Returns the slots that a map of this many cells takes.
    Rect slotsOf(int width, int height) const;
    /// Returns where an object stands. `tileset` is null for one that has no tile.
    Cell slotOf(const JsonValue& object, const Tileset* tileset) const;

private:
    QPointF onScreen(QPointF position) const;

    Layout m_layout = Layout::Diamond;
    /// A map that staggers its columns is a zig-zag too, with twice the rows and half the columns.
    bool m_staggersColumns = false;
    QSizeF m_cell;
};

} // namespace gridcade::tiled
