#pragma once

#include "editor/tools/tool.h"

namespace gridcade::editor {

/// Lays a road with its pavements, crossings and bridges in one stroke. It works only on a town.
class StreetTool final : public Tool {
public:
    StreetTool() : Tool(toolInfo()) {}
    static ToolInfo toolInfo() { return {"editor.street", tr("Street"), "street", {"A"}}; }

    StartedGesture start(ToolContext& context, const Aim& aim) const override;
    QStringList pointerHints(const ToolContext& context, const HintWriter& writer) const override;
    QStringList keyboardHints(const ToolContext& context, const HintWriter& writer) const override;
    std::vector<Daub> ghost(const ToolContext& context, Cell cell) const override;
};

} // namespace gridcade::editor
