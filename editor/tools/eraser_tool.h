#pragma once

#include "editor/tools/tool.h"

namespace gridcade::editor {

/// Blanks one layer: the highest open one that has something where the stroke starts.
class EraserTool final : public Tool {
public:
    EraserTool() : Tool({"editor.eraser", tr("Eraser"), "eraser", {"E"}}) {}

    StartedGesture start(ToolContext& context, const Aim& aim) const override;
    QStringList pointerHints(const ToolContext& context, const HintWriter& writer) const override;
    QStringList keyboardHints(const ToolContext& context, const HintWriter& writer) const override;
    Cell hoveredCell(const ToolContext& context, const Aim& aim) const override;
    Cell startingCell(const ToolContext& context, const Aim& aim) const override
    {
        return hoveredCell(context, aim);
    }
    Region footprint(const ToolContext& context, Cell cell) const override;
    bool isDragged() const override { return false; }
};

} // namespace gridcade::editor
