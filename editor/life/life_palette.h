#pragma once

#include "core/life/snapshot.h"
#include "editor/documents/patch.h"

#include <optional>

namespace gridcade::editor {

/// Returns the rule's states, and those of the library's well-known patterns that work in the rule.
std::vector<PaletteEntry> lifePalette(const life::Rule& rule);

/// Returns the cells as a palette entry to draw, or nothing if they are too many to list.
std::optional<PaletteEntry> sketchOfCells(const life::Cells& cells);

} // namespace gridcade::editor
