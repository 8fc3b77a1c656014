#pragma once

#include "editor/panels/actions.h"

namespace gridcade::editor {

/// Down the side of the board: the tools, the grid and the minimap.
QWidget* makeToolBar(const Actions& actions);

/// Above the board: undo, the clipboard, turning, and how the tools draw.
QWidget* makeOptionBar(const Actions& actions, Controller& controller);

} // namespace gridcade::editor
