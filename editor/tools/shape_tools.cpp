#include "editor/tools/shape_tools.h"

#include "editor/command_ids.h"

namespace gridcade::editor {
namespace {

Rect boxBetween(Cell from, Cell to, bool isSquare)
{
    if (!isSquare)
        return rectBetween(from, to);
    const Cell diagonal{to.x < from.x ? -1 : 1, to.y < from.y ? -1 : 1};
    return rectBetween(from, from + diagonal * stepsBetween(from, to));
}

Region solidOrOutline(const ToolContext& context, const Region& shape)
{
    if (context.options.fillsShapes)
        return shape;
    return outlineOf(shape, brushSizeFor(context, context.entry.paint), jointsOf(context.document));
}

QString solidShapeHint(const HintWriter& writer)
{
    return writer.withKeys(Tool::tr("%1 makes it solid"), {ids::solidShapes});
}

} // namespace

StartedGesture ShapeTool::startPainting(ToolContext& context, const Aim& aim) const
{
    const auto draw = [this, &context, aim, paint = context.entry.paint](Cell, Cell to) {
        const bool hasShift = aim.modifiers.testFlag(Qt::ShiftModifier);
        context.document.rewindGesture();
        const Spread spread{isSolid(context) ? Spread::Kind::Area : Spread::Kind::Outline, aim.ground};
        paintWithOptions(context, {shapeBetween(context, aim.ground, to, hasShift), paint}, spread);
    };
    return startDrawing(context.document, aim.ground, stepName().arg(context.entry.name), draw);
}

Region LineTool::shapeBetween(const ToolContext& context, Cell from, Cell to, bool hasShift) const
{
    const bool followsStreets = context.document.traits().isIsometric && !hasShift;
    return sweptBy(followsStreets ? streetBetween(from, to)
                                  : lineBetween(from, to, jointsOf(context.document)),
                   brushSizeFor(context, context.entry.paint));
}

QStringList LineTool::pointerHints(const ToolContext& context, const HintWriter& /*writer*/) const
{
    if (context.document.traits().isIsometric)
        return {tr("Drag a street, with one bend"), tr("With Shift it goes the direct way")};
    return {tr("Drag a line")};
}

QStringList LineTool::keyboardHints(const ToolContext& /*context*/, const HintWriter& writer) const
{
    return {writer.pressTwice(), writer.palette()};
}

Region LineTool::footprint(const ToolContext& context, Cell cell) const
{
    return brushFootprint(context, cell);
}

std::vector<Daub> LineTool::ghost(const ToolContext& context, Cell cell) const
{
    return brushGhost(context, cell);
}

Region RectangleTool::shapeBetween(const ToolContext& context, Cell from, Cell to, bool hasShift) const
{
    return solidOrOutline(context, Region(boxBetween(from, to, hasShift)));
}

QStringList RectangleTool::pointerHints(const ToolContext& /*context*/, const HintWriter& writer) const
{
    return {tr("Drag a rectangle"), tr("Shift makes a square"), solidShapeHint(writer)};
}

QStringList RectangleTool::keyboardHints(const ToolContext& /*context*/, const HintWriter& writer) const
{
    return {writer.pressTwice(), solidShapeHint(writer), writer.palette()};
}

Region EllipseTool::shapeBetween(const ToolContext& context, Cell from, Cell to, bool hasShift) const
{
    return solidOrOutline(context, ellipseIn(boxBetween(from, to, hasShift)));
}

QStringList EllipseTool::pointerHints(const ToolContext& /*context*/, const HintWriter& writer) const
{
    return {tr("Drag an ellipse"), tr("Shift makes a circle"), solidShapeHint(writer)};
}

QStringList EllipseTool::keyboardHints(const ToolContext& /*context*/, const HintWriter& writer) const
{
    return {writer.pressTwice(), solidShapeHint(writer), writer.palette()};
}

} // namespace gridcade::editor
