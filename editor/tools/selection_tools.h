#pragma once

#include "editor/tools/tool.h"

namespace gridcade::editor {

/// Drags out a rectangle and gives it to `done`. A click gives the one cell of what was clicked on.
std::unique_ptr<Gesture> startMarquee(const Aim& aim, std::function<void(const Region&)> done);

/// Chooses cells for the selection. Shift adds them and Ctrl takes them away. A plain drag from inside the
/// selection moves what is selected.
class SelectionTool : public Tool {
public:
    using Tool::Tool;

    StartedGesture start(ToolContext& context, const Aim& aim) const final;
    QStringList pointerHints(const ToolContext& context, const HintWriter& writer) const final;
    QStringList keyboardHints(const ToolContext& context, const HintWriter& writer) const final;
    Cell hoveredCell(const ToolContext& /*context*/, const Aim& aim) const final { return aim.top; }
    Region footprint(const ToolContext& context, Cell cell) const final;
    Qt::KeyboardModifiers modifiersForKeyStroke() const final { return Qt::ShiftModifier; }
    bool selects() const final { return true; }
    bool movesSelection(const ToolContext& context, const Aim& aim) const final;

protected:
    using Choose = std::function<void(const Region&)>;

    /// These two return the first hint of the line. The rest are the same for all these tools.
    virtual QString pointerHint() const = 0;
    virtual QString keyboardHint(const HintWriter& writer) const
    {
        return writer.withUseKey(tr("%1 selects"));
    }
    /// Calls `choose` with the cells, either at once or when the gesture is finished.
    virtual StartedGesture startChoosing(const Document& document, const Aim& aim,
                                         const Choose& choose) const = 0;
};

class SelectTool final : public SelectionTool {
public:
    SelectTool() : SelectionTool({"editor.select", tr("Select a rectangle"), "select", {"R", "F4"}}) {}

private:
    QString keyboardHint(const HintWriter& writer) const override { return writer.pressTwice(); }
    QString pointerHint() const override { return tr("Drag to select"); }
    StartedGesture startChoosing(const Document& document, const Aim& aim,
                                 const Choose& choose) const override;
};

class WandTool final : public SelectionTool {
public:
    WandTool() : SelectionTool({"editor.wand", tr("Select a patch of one kind"), "wand", {"W"}}) {}

private:
    QString pointerHint() const override { return tr("Click to select a patch"); }
    StartedGesture startChoosing(const Document& document, const Aim& aim,
                                 const Choose& choose) const override;
};

class SameKindTool final : public SelectionTool {
public:
    SameKindTool() : SelectionTool({"editor.sameKind", tr("Select all of one kind"), "same", {"S"}}) {}

private:
    QString pointerHint() const override { return tr("Click to select all of a kind"); }
    StartedGesture startChoosing(const Document& document, const Aim& aim,
                                 const Choose& choose) const override;
};

} // namespace gridcade::editor
