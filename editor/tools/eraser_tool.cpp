#include "editor/tools/eraser_tool.h"

#include "editor/command_ids.h"
#include "editor/tools/layers.h"
#include "editor/tools/painting.h"

namespace gridcade::editor {
namespace {

QString eraserSizeHint(const HintWriter& writer)
{
    return writer.withKeys(Tool::tr("%1 and %2 change the size"), {ids::smallerBrush, ids::largerBrush});
}

} // namespace

StartedGesture EraserTool::start(ToolContext& context, const Aim& aim) const
{
    const int layer = topLayerAt(context.document, aim.ground, context.document.openLayers());
    if (const auto allowed = checkCanPaint(context, aim.ground, layer); !allowed)
        return fail(allowed.error());
    return startStroke(context, aim.ground, context.document.eraserAt(aim.ground, layer), tr("Erase"));
}

QStringList EraserTool::pointerHints(const ToolContext& /*context*/, const HintWriter& writer) const
{
    return {tr("Drag to erase"), eraserSizeHint(writer)};
}

QStringList EraserTool::keyboardHints(const ToolContext& /*context*/, const HintWriter& writer) const
{
    return {writer.withUseKey(tr("%1 erases")), eraserSizeHint(writer)};
}

Cell EraserTool::hoveredCell(const ToolContext& context, const Aim& aim) const
{
    const bool objectsAreOpen = hasLayer(context.document.openLayers(), context.document.layerCount() - 1);
    return objectsAreOpen ? aim.top : aim.ground;
}

Region EraserTool::footprint(const ToolContext& context, Cell cell) const
{
    const Document& document = context.document;
    const Region cells = sweptBy(std::array{cell}, context.options.size);
    return topLayerAt(document, cell, document.openLayers()) > 0 ? document.withWholeThings(cells) : cells;
}

} // namespace gridcade::editor
