#pragma once

#include "editor/panels/panel_additions.h"

namespace gridcade::app {

class CommandRegistry;
class EditorView;

/// Returns what a town adds to the editor's panel: the inspector, the buttons for own art and the scenario,
/// and pictures.
editor::PanelAdditions townPanelAdditions(EditorView& view);

/// Registers the commands for the palette, the scenario and own art.
void registerTownPanelCommands(CommandRegistry& registry);

} // namespace gridcade::app
