#pragma once

#include "editor/tools/painting.h"

namespace gridcade::editor {

/// Paints a patch of one kind, or the selection if it is used inside that.
class FillTool final : public AreaTool {
public:
    /// It has two keys because a game may want either for itself.
    FillTool() : AreaTool({"editor.fill", tr("Fill"), "fill", {"G", "F"}}) {}

    QStringList pointerHints(const ToolContext& context, const HintWriter& writer) const override;
    QStringList keyboardHints(const ToolContext& context, const HintWriter& writer) const override;
    bool isDragged() const override { return false; }

private:
    StartedGesture startPainting(ToolContext& context, const Aim& aim) const override;
};

} // namespace gridcade::editor
