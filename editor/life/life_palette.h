#pragma once

#include "core/life/snapshot.h"
#include "editor/documents/patch.h"

namespace gridcade::editor {

/// Returns the rule's states, and those of the library's well-known patterns that work in the rule.
std::vector<PaletteEntry> lifePalette(const life::Rule& rule);

} // namespace gridcade::editor
