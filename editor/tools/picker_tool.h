#pragma once

#include "editor/tools/tool.h"

namespace gridcade::editor {

/// Takes what is at a cell to paint with.
class PickerTool final : public Tool {
public:
    PickerTool() : Tool({"editor.picker", tr("Picker"), "picker", {"I"}}) {}

    StartedGesture start(ToolContext& context, const Aim& aim) const override;
    QStringList pointerHints(const ToolContext& context, const HintWriter& writer) const override;
    QStringList keyboardHints(const ToolContext& context, const HintWriter& writer) const override;
    Cell hoveredCell(const ToolContext& /*context*/, const Aim& aim) const override { return aim.top; }
    Region footprint(const ToolContext& context, Cell cell) const override;
    bool isDragged() const override { return false; }
};

} // namespace gridcade::editor
