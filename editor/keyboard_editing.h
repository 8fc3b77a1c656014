#pragma once

#include "editor/controller.h"

// Editing without a pointer.
namespace gridcade::editor {

/// Moves the cursor one cell. A cursor that is not in the level first appears in the middle of the view.
void stepCursor(Controller& controller, Cell way);

/// Moves the cursor one cell, and uses the tool along that step.
void drawStep(Controller& controller, Cell way);

/// Uses the tool at the cursor, or finishes the gesture in progress.
void useToolAtCursor(Controller& controller, Qt::KeyboardModifiers modifiers = {});

/// Takes the entry that is `step` places further on in the palette, going round at its ends.
void stepThroughPalette(Controller& controller, int step);

/// Drops the first there is of the gesture or the paste, the stamp, and the selection.
void backOut(Controller& controller);
bool canBackOut(const Controller& controller);

} // namespace gridcade::editor
