#pragma once

#include "editor/controller.h"
#include "editor/life/life_document.h"

// A builder's edits of the selection. Each makes one undo step, or gives a sentence on why it cannot.
namespace gridcade::editor {

/// Runs the piece in hand for one generation, or else the selection, as if nothing else were there. The
/// selection grows to hold its cells.
Result<void> advancePieceOrSelection(Controller& controller);
Result<void> advanceOutsideSelection(LifeDocument& document);
Result<void> invertSelection(LifeDocument& document);
/// Repeats the selection so that there are `copies` across and down, with this many cells between them.
Result<void> tileSelection(LifeDocument& document, Cell copies, Cell gap);

} // namespace gridcade::editor
