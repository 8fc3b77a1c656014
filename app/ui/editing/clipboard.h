#pragma once

#include "editor/controller.h"

namespace gridcade::app {

/// Puts the selection on the clipboard. The text of a large one is made in the background, so other programs
/// can paste it only a moment later.
void copySelection(editor::Controller& controller);

/// Starts to paste what is on the clipboard, or tells the user why that cannot be done.
void pasteFromClipboard(editor::Controller& controller);

} // namespace gridcade::app
