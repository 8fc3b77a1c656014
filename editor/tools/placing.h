#pragma once

#include "editor/tools/gesture.h"
#include "editor/tools/tool_context.h"

namespace gridcade::editor {

/// Carries a piece until it is put down as an undo step of this name, and then calls `done` with the cell.
StartedGesture startPlacing(ToolContext& context, SharedPiece piece, const QString& name,
                            std::function<void(Cell)> done = {});

/// Adds the piece to the document's gesture. If it cannot go there, this cancels the gesture, tells the user
/// and returns false.
bool pasteOrCancel(ToolContext& context, const Piece& piece, Cell at, PasteMode mode);

/// Is called once the piece has been put there.
void sayWhatIsLostAtEdges(ToolContext& context, const Piece& piece, Cell at);

} // namespace gridcade::editor
