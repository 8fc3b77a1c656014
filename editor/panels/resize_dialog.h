#pragma once

#include "editor/documents/document.h"

namespace gridcade::editor {

/// Adds or removes columns and rows on any side, as one undo step. The document must have a frame.
void askToResize(Document& document, QWidget* parent);

} // namespace gridcade::editor
