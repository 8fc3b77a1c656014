#pragma once

#include "core/life/tree.h"

namespace gridcade::life {

/// Draws a tree into a blank picture, as Cells::draw() describes.
void drawTree(const Node& root, Grid<std::uint8_t>& picture, Cell corner, int shift);

} // namespace gridcade::life
