#include "editor/lemonade/inspect_tool.h"

#include "editor/command_ids.h"

namespace gridcade::editor {
namespace {

class InspectGesture final : public Gesture {
public:
    InspectGesture(Inspection& inspection, Surface& surface, Cell from)
        : m_inspection(inspection), m_surface(surface), m_from(from)
    {
    }

    void moveTo(Cell cell) override { m_step = cell - m_from; }

    void finish() override
    {
        if (m_step == Cell{}) {
            m_inspection.open();
        } else if (canCarry()) {
            if (const auto moved = m_inspection.moveBy(m_step))
                m_surface.say({});
            else
                m_surface.refuse(moved.error().cause);
        }
    }

    Region carriedShape() const override
    {
        const auto& subject = m_inspection.subject();
        return subject && canCarry() ? m_inspection.cellsOf(*subject).moved(m_step) : Region();
    }

private:
    bool canCarry() const { return m_inspection.object() || m_inspection.label(); }

    Inspection& m_inspection;
    Surface& m_surface;
    Cell m_from;
    Cell m_step;
};

} // namespace

ToolInfo InspectTool::describe()
{
    return {"editor.inspect", tr("Inspect"), "inspect", {"Q"}};
}

InspectTool::InspectTool(TownDocument& document, LabelFinder labelUnderPointer)
    : Tool(describe()), m_inspection(document), m_labelUnderPointer(std::move(labelUnderPointer))
{
}

Inspection::Subject InspectTool::subjectAt(const ToolContext& context, Cell cell) const
{
    const lemonade::Town& town = m_inspection.town();
    const bool showsObject =
        town.objectAt(cell) && !hasLayer(context.document.hiddenLayers(), TownDocument::ObjectLayer);
    // A label on a building's tile is meant if the pointer is on its letters, or if it is being carried
    // across.
    const bool meansLabel =
        town.labels.contains(cell) &&
        (m_labelUnderPointer() == cell || m_inspection.subject() == Inspection::Subject{cell, true});
    return {cell, meansLabel || !showsObject};
}

StartedGesture InspectTool::start(ToolContext& context, const Aim& aim) const
{
    const bool looksUnder = aim.modifiers.testFlag(Qt::ShiftModifier);
    m_inspection.inspect(looksUnder ? Inspection::Subject{aim.ground, true} : subjectAt(context, aim.ground));
    if (!m_inspection.subject())
        return nullptr;
    return std::make_unique<InspectGesture>(m_inspection, context.surface, aim.ground);
}

Cell InspectTool::hoveredCell(const ToolContext& /*context*/, const Aim& aim) const
{
    return m_labelUnderPointer().value_or(aim.top);
}

Cell InspectTool::startingCell(const ToolContext& context, const Aim& aim) const
{
    return hoveredCell(context, aim);
}

Region InspectTool::footprint(const ToolContext& context, Cell cell) const
{
    return m_inspection.cellsOf(subjectAt(context, cell));
}

QStringList InspectTool::pointerHints(const ToolContext& /*context*/, const HintWriter& /*writer*/) const
{
    return {tr("Click anything to change it"), tr("Click a street and type its name"),
            tr("Drag an object or a label to move it")};
}

QStringList InspectTool::keyboardHints(const ToolContext& /*context*/, const HintWriter& writer) const
{
    return {writer.withUseKey(tr("%1 inspects what is there")),
            writer.withAllKeys(tr("%1 move it"), ids::drawWithCursor)};
}

} // namespace gridcade::editor
