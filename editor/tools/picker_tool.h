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
    bool isDragged() const override { return false; }
};

/// Returns the palette's entry for the topmost thing on show at a cell, with that thing's look and facing. It
/// returns nothing if the palette has no such entry. The cell must be in the document.
std::optional<PaletteEntry> entryAt(const Document& document, Cell cell);

} // namespace gridcade::editor
