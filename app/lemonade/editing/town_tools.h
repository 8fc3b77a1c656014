#pragma once

#include "app/ui/canvas/canvas.h"
#include "editor/controller.h"
#include "editor/lemonade/town_document.h"

namespace gridcade::app {

/// What a town's tool may work with. All three outlive the tool.
struct TownToolParts {
    editor::TownDocument& document;
    editor::Controller& controller;
    Canvas& canvas;
};

/// A tool that only towns have. Each open town makes one of its own, whose info() must be `info`.
struct TownTool {
    editor::ToolInfo info;
    std::function<std::unique_ptr<editor::Tool>(const TownToolParts&)> make;
};

/// Each of these gets a command, a menu entry and a button in the tool bar, in this order.
std::vector<TownTool> townTools();

} // namespace gridcade::app
