// The line under the board, worded for the pointer or for the keys, whichever is in use.
#include "editor/panels/actions.h"

namespace gridcade::editor {
namespace {

QStringList hintsForPointer(const Controller& controller, const QString& turning)
{
    const QStringList choosing{Actions::tr("Shift adds"), Actions::tr("Ctrl takes away"),
                               Actions::tr("Drag the selection to move it"), turning};
    switch (controller.tool()) {
    case Tool::Brush:
        return {Actions::tr("Drag to paint"), Actions::tr("Right-click picks"),
                Actions::tr("Right-drag takes a stamp"), Actions::tr("Middle-drag pans"),
                Actions::tr("Or use the arrow keys")};
    case Tool::Eraser:
        return {Actions::tr("Drag to erase"), Actions::tr("Comma and full stop change the size")};
    case Tool::Line:
        if (controller.document().isIsometric())
            return {Actions::tr("Drag a street, with one bend"),
                    Actions::tr("With Shift it goes the direct way")};
        return {Actions::tr("Drag a line")};
    case Tool::Rectangle:
        return {Actions::tr("Drag a rectangle"), Actions::tr("Shift makes a square"),
                Actions::tr("U makes it solid")};
    case Tool::Ellipse:
        return {Actions::tr("Drag an ellipse"), Actions::tr("Shift makes a circle"),
                Actions::tr("U makes it solid")};
    case Tool::Fill:
        return {Actions::tr("Click to fill a patch of one kind, or the selection"),
                Actions::tr("D scatters instead")};
    case Tool::Picker: return {Actions::tr("Click something to paint with it")};
    case Tool::Select: return QStringList{Actions::tr("Drag to select")} + choosing;
    case Tool::Wand: return QStringList{Actions::tr("Click to select a patch")} + choosing;
    case Tool::Same: return QStringList{Actions::tr("Click to select all of a kind")} + choosing;
    case Tool::Pan:
        return {Actions::tr("Drag to move the view"), Actions::tr("Wheel to zoom"),
                Actions::tr("Ctrl and the arrows pan with any tool")};
    case Tool::Extra: break;
    }
    return {Actions::tr("Drag from one tile to another, or click or press Space on one and then the other")};
}

QStringList hintsForKeys(const Controller& controller, const QString& turning, const QString& useKey)
{
    const QString palette = Actions::tr("Page Up and Page Down go through the palette");
    const QString twice = Actions::tr("%1 starts, and again finishes").arg(useKey);
    const QStringList choosing{Actions::tr("Inside the selection, it moves that"),
                               Actions::tr("Shift+R: add or remove"), turning};
    switch (controller.tool()) {
    case Tool::Brush:
        return {Actions::tr("%1 paints").arg(useKey), Actions::tr("Shift and an arrow draws a line"),
                palette};
    case Tool::Eraser:
        return {Actions::tr("%1 erases").arg(useKey), Actions::tr("Comma and full stop change the size")};
    case Tool::Line: return {twice, palette};
    case Tool::Rectangle:
    case Tool::Ellipse: return {twice, Actions::tr("U makes it solid"), palette};
    case Tool::Fill:
        return {Actions::tr("%1 fills a patch of one kind, or the selection").arg(useKey), palette};
    case Tool::Picker: return {Actions::tr("%1 takes what is there to paint with").arg(useKey)};
    case Tool::Select: return QStringList{twice} + choosing;
    case Tool::Wand:
    case Tool::Same: return QStringList{Actions::tr("%1 selects").arg(useKey)} + choosing;
    case Tool::Pan: return {Actions::tr("Ctrl and the arrows pan with any tool")};
    case Tool::Extra: break;
    }
    return hintsForPointer(controller, turning);
}

} // namespace

QString Actions::hint() const
{
    const QString between = "  ·  ";
    const QString turning = tr("Z turns") + between + tr("X and Y flip");
    const QString useKey = m_document.runs() ? tr("Shift+Space") : tr("Space");
    const bool byKeys = m_controller.isLedByKeys();
    QStringList parts;
    if (m_controller.isPasting())
        parts = {tr("Click or press Enter to put it down"), tr("Arrows move it"), turning, tr("Esc cancels")};
    else if (m_controller.tool() == Tool::Brush &&
             (m_controller.stamp() || !m_controller.entry().stamp.empty()))
        parts = {byKeys ? tr("%1 stamps").arg(useKey) : tr("Click to stamp"), turning,
                 tr("Esc puts it away")};
    else
        parts = byKeys ? hintsForKeys(m_controller, turning, useKey) : hintsForPointer(m_controller, turning);
    return parts.join(between);
}

} // namespace gridcade::editor
