#pragma once

#include "editor/tools/gesture.h"
#include "editor/tools/hint_writer.h"
#include "editor/tools/tool_context.h"

namespace gridcade::editor {

/// How a tool is offered in menus and bars.
struct ToolInfo {
    /// This is also the id of the command that chooses the tool.
    QString id;
    QString name;
    QString icon;
    QStringList defaultKeys;
};

/// A way to work on a level with the pointer or the cursor. What changes from one use to the next is in the
/// ToolContext or the Gesture, so one tool can serve every open level.
class Tool {
    Q_DECLARE_TR_FUNCTIONS(Tool)
public:
    explicit Tool(ToolInfo info) : m_info(std::move(info)) {}
    virtual ~Tool() = default;
    Q_DISABLE_COPY_MOVE(Tool)

    const ToolInfo& info() const { return m_info; }

    virtual StartedGesture start(ToolContext& context, const Aim& aim) const = 0;

    /// These two return the parts of the line under the board. Empty parts are left out.
    virtual QStringList pointerHints(const ToolContext& context, const HintWriter& writer) const = 0;
    virtual QStringList keyboardHints(const ToolContext& context, const HintWriter& writer) const
    {
        return pointerHints(context, writer);
    }

    /// Returns the cell that the cursor goes to while no button is down. A tool for objects takes a roof to
    /// mean its building.
    virtual Cell hoveredCell(const ToolContext& /*context*/, const Aim& aim) const { return aim.ground; }
    /// Returns the cell where a press starts. The gesture keeps that distance from the pointer.
    virtual Cell startingCell(const ToolContext& /*context*/, const Aim& aim) const { return aim.ground; }
    /// Returns the cells that the cursor outlines.
    virtual Region footprint(const ToolContext& /*context*/, Cell cell) const
    {
        return Region(rectBetween(cell, cell));
    }
    /// Returns what a press here would paint, which shows under the cursor.
    virtual std::vector<Daub> ghost(const ToolContext& /*context*/, Cell /*cell*/) const { return {}; }

    /// Under the keyboard, a tool that is dragged takes one press to start and another to finish.
    virtual bool isDragged() const { return true; }
    /// Returns the modifiers under which each step of drawing with the cursor keys adds to the one before.
    virtual Qt::KeyboardModifiers modifiersForKeyStroke() const { return Qt::NoModifier; }

    /// Returns whether the tool stays in hand now that the context has a new entry. If not, the brush takes
    /// over.
    virtual bool staysForEntry(const ToolContext& /*context*/) const { return false; }
    /// The stamp floats under the cursor of a tool that places it.
    virtual bool placesStamps() const { return false; }
    /// The bar offers the select modes in place of the size for a tool that selects.
    virtual bool selects() const { return false; }
    /// Returns whether a drag from here would move the selection.
    virtual bool movesSelection(const ToolContext& /*context*/, const Aim& /*aim*/) const { return false; }
    /// The canvas itself follows the pointer for a tool that pans.
    virtual bool pansView() const { return false; }

private:
    ToolInfo m_info;
};

} // namespace gridcade::editor
