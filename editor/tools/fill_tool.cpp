#include "editor/tools/fill_tool.h"

#include "editor/command_ids.h"
#include "editor/tools/layers.h"

namespace gridcade::editor {

StartedGesture FillTool::startPainting(ToolContext& context, const Aim& aim) const
{
    Document& document = context.document;
    const Paint paint = context.entry.paint;
    auto region = document.selection().contains(aim.ground)
                      ? document.selection()
                      : patchAround(document, aim.ground, 0, paint.layer);
    if (!region)
        return fail(region.error());
    paintWithOptions(context, {std::move(*region), paint}, {Spread::Kind::Area});
    // The fill can still be cancelled until the button is released.
    return startDrawing(document, aim.ground, tr("Fill with %1").arg(context.entry.name), [](Cell, Cell) {});
}

QStringList FillTool::pointerHints(const ToolContext& /*context*/, const HintWriter& writer) const
{
    return {tr("Click to fill a patch of one kind, or the selection"),
            writer.withKeys(tr("%1 scatters instead"), {ids::scatter})};
}

QStringList FillTool::keyboardHints(const ToolContext& /*context*/, const HintWriter& writer) const
{
    return {writer.withUseKey(tr("%1 fills a patch of one kind, or the selection")), writer.palette()};
}

} // namespace gridcade::editor
