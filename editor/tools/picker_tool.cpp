#include "editor/tools/picker_tool.h"

#include "editor/tools/layers.h"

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

std::optional<PaletteEntry> entryAt(const Document& document, Cell cell)
{
    const int layer = topLayerAt(document, cell, ~document.hiddenLayers());
    const std::vector<PaletteEntry> palette = document.palette();
    const auto found =
        std::ranges::find(palette, Paint{layer, document.kindAt(cell, layer)}, &PaletteEntry::paint);
    if (found == palette.end())
        return std::nullopt;
    PaletteEntry entry = *found;
    entry.paint.value = document.at(cell, layer);
    return entry;
}

} // namespace gridcade::editor
