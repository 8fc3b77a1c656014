#pragma once

#include "core/life/snapshot.h"

namespace gridcade::life {

struct SpottedObject {
    std::string apgcode;
    /// Its common name, or else words such as "period 3 oscillator".
    QString name;
    Rect bounds;
};

/// Finds the small still life, oscillator or spaceship on or beside a cell, judged as if it were alone. It is
/// quick enough to follow the pointer.
std::optional<SpottedObject> objectAt(const Snapshot& snapshot, Cell cell);

} // namespace gridcade::life
