#include "editor/tools/brush_tool.h"

#include "editor/command_ids.h"
#include "editor/tools/painting.h"
#include "editor/tools/placing.h"

namespace gridcade::editor {
namespace {

/// This is the pencil of Golly. With Shift it only draws, since each cursor key starts where the last one
/// ended.
bool strokeErases(const ToolContext& context, const Aim& aim)
{
    const Document& document = context.document;
    const Paint paint = context.entry.paint;
    const bool isPencil =
        document.traits().brushToggles && context.options.size == 1 && !context.options.scatters;
    return isPencil && !aim.modifiers.testFlag(Qt::ShiftModifier) && document.contains(aim.ground) &&
           document.at(aim.ground, paint.layer) == paint.value;
}

QStringList stampHints(const QString& howToStamp, const HintWriter& writer)
{
    return QStringList{howToStamp} << writer.turning()
                                   << writer.withKeys(Tool::tr("%1 puts it away"), {ids::backOut});
}

} // namespace

StartedGesture BrushTool::start(ToolContext& context, const Aim& aim) const
{
    Document& document = context.document;
    const Paint paint = context.entry.paint;
    const QString& name = context.entry.name;
    if (context.stamp)
        return startPlacing(context, context.stamp, tr("Place %1").arg(name));
    if (const auto allowed = checkCanPaint(context, aim.ground, paint.layer); !allowed)
        return fail(allowed.error());
    if (strokeErases(context, aim))
        return startStroke(context, aim.ground, {paint.layer, 0}, tr("Erase"));
    if (!document.isUnique(paint))
        return startStroke(context, aim.ground, paint, tr("Paint %1").arg(name));
    return startDrawing(document, aim.ground, tr("Place %1").arg(name), [&document, paint](Cell, Cell to) {
        document.rewindGesture();
        document.paint(Region(rectBetween(to, to)), paint);
    });
}

QStringList BrushTool::pointerHints(const ToolContext& context, const HintWriter& writer) const
{
    if (context.stamp)
        return stampHints(tr("Click to stamp"), writer);
    if (context.document.traits().rightButtonPans)
        return {tr("Drag to draw"), tr("Right-drag pans"),
                writer.withAllKeys(tr("%1 moves the brush"), ids::moveCursor)};
    const bool turns = !context.document.facingOf(context.document.faced(context.entry.paint, {})).isEmpty();
    return {tr("Drag to paint"),     turns ? writer.withKeys(tr("%1 turns it"), {ids::turnRight}) : QString(),
            tr("Right-click picks"), tr("Right-drag takes a stamp"),
            tr("Middle-drag pans"),  writer.withAllKeys(tr("%1 moves the brush"), ids::moveCursor)};
}

QStringList BrushTool::keyboardHints(const ToolContext& context, const HintWriter& writer) const
{
    if (context.stamp)
        return stampHints(writer.withUseKey(tr("%1 stamps")), writer);
    return {writer.withUseKey(tr("%1 paints")),
            writer.withAllKeys(tr("%1 draws a line"), ids::drawWithCursor), writer.palette()};
}

Region BrushTool::footprint(const ToolContext& context, Cell cell) const
{
    return brushFootprint(context, cell);
}

std::vector<Daub> BrushTool::ghost(const ToolContext& context, Cell cell) const
{
    return brushGhost(context, cell);
}

} // namespace gridcade::editor
