#pragma once

#include "app/ui/editing/editor_view.h"

class QAction;

namespace gridcade::app {

/// Makes an action for one of the editor's commands. It follows the command's state and its keys.
QAction* makeEditorAction(EditorView& view, const QString& id, QObject* parent);

/// Makes the bar down the side of the board, with the tools, the grid and the minimap.
QWidget* makeEditorToolBar(EditorView& view);

/// Makes the bar above the board, with undo, the clipboard, turning and the tools' options.
QWidget* makeEditorOptionBar(EditorView& view);

} // namespace gridcade::app
