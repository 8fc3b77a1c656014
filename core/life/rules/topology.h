#pragma once

#include "core/base/error.h"
#include "core/grid/cell.h"

#include <string_view>
#include <vector>

namespace gridcade::life {

/// The size of a grid, and how its edges are joined.
struct Topology {
    enum class Shape : std::uint8_t {
        Plane, ///< With dead edges, if it has any.
        Torus,
        KleinAcross, ///< Top and bottom are joined mirrored.
        KleinDown,   ///< Left and right are.
        CrossSurface,
        Sphere,
    };

    Shape shape = Shape::Plane;
    /// 0 is endless.
    std::int64_t width = 0;
    std::int64_t height = 0;
    /// Added to x on leaving by the bottom, and to y on leaving by the right. One of them is 0.
    Cell shift;

    bool isEndless() const { return width == 0 && height == 0; }
    bool wraps() const { return shape != Shape::Plane; }
    /// Centred on the origin, as in Golly.
    Rect area() const;
    /// On a grid that wraps: which cell is seen at a place just outside it.
    Cell seenAt(Cell outside) const;
    /// The reverse: every place just outside the grid at which this cell is seen.
    std::vector<Cell> imagesOf(Cell inside) const;

    /// A rule's suffix, such as ":T30,20"; empty for the endless plane.
    QString text() const;
    bool operator==(const Topology&) const = default;
};

/// A rule's suffix without its colon, in lower case.
Result<Topology> parseTopology(std::string_view suffix);

} // namespace gridcade::life
