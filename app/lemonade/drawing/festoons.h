#pragma once

#include "core/lemonade/town/atlas.h"

#include <QPixmap>

namespace gridcade::app {

/// A string of paper lanterns between two lamps.
struct Festoon {
    Cell from;
    Cell to;

    /// Returns the point on the ground under its middle, in tile widths.
    QPointF middle() const;
    bool operator==(const Festoon&) const = default;
};

/// A night market joins each of its lamps to the nearest that it can see. Other towns have no festoons.
std::vector<Festoon> festoonsOf(const lemonade::Atlas& atlas);

/// Draws a festoon that reaches this far over the lattice. The picture is centred on the middle of the line
/// between the two lamps' heads.
QPixmap renderFestoon(Cell span, int tileWidth);
/// Festoons hang from this height, in tile widths.
constexpr double festoonHeight = 0.6;

} // namespace gridcade::app
