#pragma once

#include "editor/tools/painting.h"

namespace gridcade::editor {

/// Drags out a shape between two cells, and paints it afresh at each move.
class ShapeTool : public AreaTool {
public:
    using AreaTool::AreaTool;

protected:
    /// Returns the name of the undo step, with %1 for what is painted.
    virtual QString stepName() const = 0;
    virtual Region shapeBetween(const ToolContext& context, Cell from, Cell to, bool hasShift) const = 0;
    virtual bool isSolid(const ToolContext& context) const { return context.options.fillsShapes; }

private:
    StartedGesture startPainting(ToolContext& context, const Aim& aim) const final;
};

class LineTool final : public ShapeTool {
public:
    LineTool() : ShapeTool({"editor.line", tr("Line"), "line", {"L"}}) {}

    QStringList pointerHints(const ToolContext& context, const HintWriter& writer) const override;
    QStringList keyboardHints(const ToolContext& context, const HintWriter& writer) const override;
    Region footprint(const ToolContext& context, Cell cell) const override;
    std::vector<Daub> ghost(const ToolContext& context, Cell cell) const override;

private:
    QString stepName() const override { return tr("Line of %1"); }
    bool isSolid(const ToolContext& /*context*/) const override { return false; }
    Region shapeBetween(const ToolContext& context, Cell from, Cell to, bool hasShift) const override;
};

class RectangleTool final : public ShapeTool {
public:
    RectangleTool() : ShapeTool({"editor.rectangle", tr("Rectangle"), "rectangle", {"P"}}) {}

    QStringList pointerHints(const ToolContext& context, const HintWriter& writer) const override;
    QStringList keyboardHints(const ToolContext& context, const HintWriter& writer) const override;

private:
    QString stepName() const override { return tr("Rectangle of %1"); }
    Region shapeBetween(const ToolContext& context, Cell from, Cell to, bool hasShift) const override;
};

class EllipseTool final : public ShapeTool {
public:
    EllipseTool() : ShapeTool({"editor.ellipse", tr("Ellipse"), "ellipse", {"O"}}) {}

    QStringList pointerHints(const ToolContext& context, const HintWriter& writer) const override;
    QStringList keyboardHints(const ToolContext& context, const HintWriter& writer) const override;

private:
    QString stepName() const override { return tr("Ellipse of %1"); }
    Region shapeBetween(const ToolContext& context, Cell from, Cell to, bool hasShift) const override;
};

} // namespace gridcade::editor
