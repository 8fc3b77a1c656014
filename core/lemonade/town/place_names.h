#pragma once

#include "core/lemonade/town/town.h"

// What people call the places of a town. The names are the user's own text, on one line and of modest length.
namespace gridcade::lemonade {

/// A label names what lies within this many tiles of it.
constexpr int labelReach = 12;

struct NearbyLabel {
    QString text;
    /// The label lies on a road or a pavement, and so names a street rather than an area.
    bool isStreet = false;
};

std::optional<NearbyLabel> labelNear(const Town& town, Cell cell);
/// Returns the name that the designer gave to the object on this cell, which may be empty.
QString givenNameAt(const Town& town, Cell cell);
/// Returns the name of the object on this cell, else that of its type, else the nearest label's, else
/// nothing.
QString placeNameAt(const Town& town, Cell cell);

} // namespace gridcade::lemonade
