#pragma once

#include "editor/tools/tool.h"

namespace gridcade::editor {

/// Fills a dragged area of a town with a district. What is picked in the palette decides of which kind.
class DistrictTool final : public Tool {
    Q_DECLARE_TR_FUNCTIONS(DistrictTool)
public:
    /// A longer drag is cut to this many tiles, so that the district keeps up with the pointer.
    static constexpr int longestSide = 64;

    static ToolInfo toolInfo() { return {"editor.district", tr("District"), "district", {"J"}}; }

    DistrictTool() : Tool(toolInfo()) {}

    StartedGesture start(ToolContext& context, const Aim& aim) const override;
    QStringList pointerHints(const ToolContext& context, const HintWriter& writer) const override;
    QStringList keyboardHints(const ToolContext& context, const HintWriter& writer) const override;
    bool staysForEntry(const ToolContext& context) const override;
};

} // namespace gridcade::editor
