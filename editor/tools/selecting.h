#pragma once

#include "editor/tools/gesture.h"

namespace gridcade::editor {

/// Drags out a rectangle and gives it to `done`. A click gives the one cell of what was clicked on.
std::unique_ptr<Gesture> startMarquee(const Aim& aim, std::function<void(const Region&)> done);

/// For Select, Wand and Same. Shift adds and Ctrl takes away; a plain drag from inside moves what is
/// selected.
Result<std::unique_ptr<Gesture>> startSelecting(Kit& kit, Tool tool, const Aim& aim);

/// Each is one undo step, and needs a selection. Turns and flips in a row share theirs, and with a whole
/// board or town selected they take its edges along.
void eraseSelection(Document& document, const QString& name);
void mapSelection(Kit& kit, Symmetry symmetry);
Result<void> cropToSelection(Document& document);

} // namespace gridcade::editor
