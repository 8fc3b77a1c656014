#pragma once

#include "editor/lemonade/inspection.h"
#include "editor/tools/tool.h"

namespace gridcade::editor {

/// A click puts an object, a label or the ground in the inspector, and a drag moves the object or the label.
class InspectTool final : public Tool {
public:
    /// Returns the cell of the label that is drawn under the pointer, if there is one.
    using LabelFinder = std::function<std::optional<Cell>()>;

    static ToolInfo describe();

    InspectTool(TownDocument& document, LabelFinder labelUnderPointer);

    Inspection& inspection() const { return m_inspection; }

    StartedGesture start(ToolContext& context, const Aim& aim) const override;
    QStringList pointerHints(const ToolContext& context, const HintWriter& writer) const override;
    QStringList keyboardHints(const ToolContext& context, const HintWriter& writer) const override;
    Cell hoveredCell(const ToolContext& context, const Aim& aim) const override;
    Cell startingCell(const ToolContext& context, const Aim& aim) const override;
    Region footprint(const ToolContext& context, Cell cell) const override;
    bool isDragged() const override { return false; }

private:
    Inspection::Subject subjectAt(const ToolContext& context, Cell cell) const;

    mutable Inspection m_inspection;
    LabelFinder m_labelUnderPointer;
};

} // namespace gridcade::editor
