#include "editor/tools/picker_tool.h"

namespace gridcade::editor {

StartedGesture PickerTool::start(ToolContext& context, const Aim& aim) const
{
    context.pick(aim.top);
    return nullptr;
}

QStringList PickerTool::pointerHints(const ToolContext& /*context*/, const HintWriter& /*writer*/) const
{
    return {tr("Click something to paint with it")};
}

QStringList PickerTool::keyboardHints(const ToolContext& /*context*/, const HintWriter& writer) const
{
    return {writer.withUseKey(tr("%1 takes what is there to paint with"))};
}

Region PickerTool::footprint(const ToolContext& context, Cell cell) const
{
    return context.document.withWholeThings(Tool::footprint(context, cell));
}

} // namespace gridcade::editor
