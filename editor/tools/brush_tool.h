#pragma once

#include "editor/tools/tool.h"

namespace gridcade::editor {

/// Paints strokes, moves a unique thing, or puts down the stamp in hand.
class BrushTool final : public Tool {
public:
    BrushTool() : Tool({"editor.brush", tr("Brush"), "brush", {"B", "F2"}}) {}

    StartedGesture start(ToolContext& context, const Aim& aim) const override;
    QStringList pointerHints(const ToolContext& context, const HintWriter& writer) const override;
    QStringList keyboardHints(const ToolContext& context, const HintWriter& writer) const override;
    Region footprint(const ToolContext& context, Cell cell) const override;
    std::vector<Daub> ghost(const ToolContext& context, Cell cell) const override;
    bool isDragged() const override { return false; }
    Qt::KeyboardModifiers modifiersForKeyStroke() const override { return Qt::ShiftModifier; }
    bool placesStamps() const override { return true; }
};

} // namespace gridcade::editor
