#pragma once

#include "editor/tools/tool.h"

namespace gridcade::editor {

/// Leaves the level alone, and lets the left button drag the view.
class PanTool final : public Tool {
public:
    PanTool() : Tool({"editor.pan", tr("Move the view"), "pan", {"H"}}) {}

    StartedGesture start(ToolContext& /*context*/, const Aim& /*aim*/) const override { return nullptr; }
    QStringList pointerHints(const ToolContext& /*context*/, const HintWriter& /*writer*/) const override
    {
        return {tr("Drag to move the view"), tr("Wheel to zoom")};
    }
    Region footprint(const ToolContext& /*context*/, Cell /*cell*/) const override { return {}; }
    bool pansView() const override { return true; }
};

} // namespace gridcade::editor
