#pragma once

#include "core/base/error.h"
#include "core/grid/cell.h"

#include <string_view>
#include <vector>

namespace gridcade::life {

/// The size of a grid, and how its edges are joined.
struct Topology {
    enum class Shape : std::uint8_t {
        Plane, ///< Its edges are dead, if it has any.
        Torus,
        KleinAcross, ///< Top and bottom are joined mirrored.
        KleinDown,   ///< Left and right are joined mirrored.
        CrossSurface,
        Sphere,
    };

    Shape shape = Shape::Plane;
    /// A side of 0 is endless.
    std::int64_t width = 0;
    std::int64_t height = 0;
    /// shift.x is added to x on leaving by the bottom, and shift.y to y on leaving by the right. One of them
    /// is 0.
    Cell shift;

    bool isEndless() const { return width == 0 && height == 0; }
    bool wraps() const { return shape != Shape::Plane; }
    /// The area is centred on the origin, as in Golly.
    Rect area() const;
    /// Returns which cell is seen at a place just outside a grid that wraps.
    Cell seenAt(Cell outside) const;
    /// Does the reverse, and returns every place just outside the grid at which this cell is seen.
    std::vector<Cell> imagesOf(Cell inside) const;

    /// Returns a rule's suffix, such as ":T30,20". It is empty for the endless plane.
    QString text() const;
    bool operator==(const Topology&) const = default;
};

/// Takes a rule's suffix without its colon, in lower case.
Result<Topology> parseTopology(std::string_view suffix);

} // namespace gridcade::life
