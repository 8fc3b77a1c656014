#pragma once

#include "core/grid/region.h"
#include "core/life/snapshot.h"

namespace gridcade::life {

/// Returns a rectangle round the object on or beside a cell, without any cells in it that are not the
/// object's. Parts that work together, as a gun's do, are one object, and the ships that have left it are
/// not. The region is empty if nothing is there.
Region wholeObjectAt(const Snapshot& snapshot, Cell cell);

} // namespace gridcade::life
