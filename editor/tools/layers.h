#pragma once

#include "editor/documents/document.h"

namespace gridcade::editor {

/// Returns the highest of these layers that has something at this cell, or else the lowest.
int topLayerAt(const Document& document, Cell cell, Layers layers);

/// Returns all that is joined to `start` and like it, on the layers from `lowest` to `highest`.
Result<Region> patchAround(const Document& document, Cell start, int lowest, int highest);

/// Fails with words for the user if every layer is locked or hidden.
Result<void> checkAnyLayerIsOpen(const Document& document);

} // namespace gridcade::editor
