#pragma once

#include "editor/tools/tool.h"

// Life's own tools. Neither changes a cell.
namespace gridcade::editor {

/// Drags out a zone or the area of a goal, and hands it to whoever has asked for one.
class ZoneTool final : public Tool {
public:
    ZoneTool() : Tool({"life.zone", tr("Mark an area"), "zone", {}}) {}

    /// `hint` says what the area is for.
    void askFor(const QString& hint, std::function<void(const Rect&)> take);

    StartedGesture start(ToolContext& context, const Aim& aim) const override;
    QStringList pointerHints(const ToolContext& context, const HintWriter& writer) const override;
    QStringList keyboardHints(const ToolContext& context, const HintWriter& writer) const override;

private:
    QString m_hint;
    std::function<void(const Rect&)> m_take;
};

class RulerTool final : public Tool {
public:
    using Measure = std::function<void(Cell from, Cell to)>;

    static ToolInfo toolInfo() { return {"life.ruler", tr("Ruler"), "ruler", {"K"}}; }
    explicit RulerTool(Measure measure) : Tool(toolInfo()), m_measure(std::move(measure)) {}

    StartedGesture start(ToolContext& context, const Aim& aim) const override;
    QStringList pointerHints(const ToolContext& context, const HintWriter& writer) const override;
    QStringList keyboardHints(const ToolContext& context, const HintWriter& writer) const override;

private:
    Measure m_measure;
};

/// Puts a distance in words, with the time that a ship takes for it if one can.
QString describeDistance(Cell from, Cell to);

} // namespace gridcade::editor
