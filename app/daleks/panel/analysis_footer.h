#pragma once

#include "editor/panels/panel_additions.h"

namespace gridcade::app {

class EditorView;

/// Adds the analysis of the board, and its suggestions, to the foot of the editor's panel.
editor::PanelAdditions boardPanelAdditions(EditorView& view);

} // namespace gridcade::app
