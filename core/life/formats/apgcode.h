#pragma once

#include "core/life/cells.h"

#include <string>

// Catagolue's names for objects, such as xq4_153 for the glider: kind, a number, and the shape.
namespace gridcade::life {

/// Returns whether the text, blanks aside, is one word that starts like an apgcode. It may still be a faulty
/// one.
bool looksLikeApgcode(std::string_view text);
/// Returns the cells with their top-left at (0, 0). An apgcode does not say which rule it is for.
Result<Cells> cellsOfApgcode(std::string_view text);

/// Returns what follows an apgcode's first underscore, for live cells as they stand. Each further bit of
/// their states adds an underscore and a layer. Its length grows with the cells' bounds.
std::string apgcodeShape(std::span<const CellChange> cells);

} // namespace gridcade::life
