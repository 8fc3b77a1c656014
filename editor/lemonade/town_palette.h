#pragma once

#include "editor/documents/patch.h"

namespace gridcade::editor {

/// Returns the kinds of ground and then the objects, in the order in which the panel shows them.
std::vector<PaletteEntry> townPalette();

} // namespace gridcade::editor
