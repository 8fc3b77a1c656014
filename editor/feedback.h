#pragma once

#include "editor/controller.h"

// What the user is shown of the controller's state.
namespace gridcade::editor {

/// The cells that the editor outlines, beside the selection. At most one of the three is not empty.
struct Outlines {
    /// What the gesture is marking out.
    Region marquee;
    /// The shape of a paste, a stamp or a selection that is being moved.
    Region piece;
    /// What the tool would work on.
    Region cursor;
};
Outlines outlinesOf(const Controller& controller);

/// Returns whether the selection has been taken up, and so is no longer where the document has it.
bool isSelectionLifted(const Controller& controller);

/// Returns short hints on how to use what is in hand, for the pointer or for the keys, whichever is in use.
QStringList hintsFor(const Controller& controller, const HintWriter& writer);

/// Returns the size of what is marked and the cursor's place in words, as far as there are any.
QStringList describeCursor(const Controller& controller);

} // namespace gridcade::editor
