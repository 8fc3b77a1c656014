#pragma once

#include "editor/tools/brush_tool.h"
#include "editor/tools/eraser_tool.h"
#include "editor/tools/fill_tool.h"
#include "editor/tools/pan_tool.h"
#include "editor/tools/picker_tool.h"
#include "editor/tools/selection_tools.h"
#include "editor/tools/shape_tools.h"

namespace gridcade::editor {

/// Returns the one object of a tool's class, as in standardTool<BrushTool>().
template <typename Kind>
const Tool& standardTool()
{
    static const Kind tool;
    return tool;
}

/// Returns the tools that every game has, in the order of the menu and the bar. A game keeps its own tools,
/// and hands one to Controller::setTool.
inline std::vector<const Tool*> standardTools()
{
    return {&standardTool<BrushTool>(),     &standardTool<EraserTool>(),  &standardTool<LineTool>(),
            &standardTool<RectangleTool>(), &standardTool<EllipseTool>(), &standardTool<FillTool>(),
            &standardTool<PickerTool>(),    &standardTool<SelectTool>(),  &standardTool<WandTool>(),
            &standardTool<SameKindTool>(),  &standardTool<PanTool>()};
}

} // namespace gridcade::editor
