#include "editor/tools/selection_tools.h"

#include "editor/command_ids.h"
#include "editor/tools/layers.h"
#include "editor/tools/selection_edits.h"

namespace gridcade::editor {
namespace {

class MarqueeGesture final : public Gesture {
public:
    MarqueeGesture(const Aim& aim, std::function<void(const Region&)> done)
        : m_aim(aim), m_box(rectBetween(aim.top, aim.top)), m_done(std::move(done))
    {
    }

    void moveTo(Cell cell) override
    {
        m_isDragged = m_isDragged || cell != m_aim.ground;
        if (m_isDragged)
            m_box = rectBetween(m_aim.ground, cell);
    }
    void finish() override { m_done(marquee()); }
    Region marquee() const override { return Region(m_box); }

private:
    Aim m_aim;
    Rect m_box;
    bool m_isDragged = false;
    std::function<void(const Region&)> m_done;
};

SelectMode selectModeFor(const Options& options, Qt::KeyboardModifiers modifiers)
{
    const bool adds = modifiers.testFlag(Qt::ShiftModifier);
    const bool removes = modifiers.testFlag(Qt::ControlModifier);
    if (adds && removes)
        return SelectMode::Intersect;
    if (adds)
        return SelectMode::Add;
    return removes ? SelectMode::Remove : options.selectMode;
}

Region combine(const Region& old, const Region& chosen, SelectMode mode)
{
    switch (mode) {
    case SelectMode::Add: return old | chosen;
    case SelectMode::Remove: return old - chosen;
    case SelectMode::Intersect: return old & chosen;
    case SelectMode::Replace: break;
    }
    return chosen;
}

/// Chooses what `findAlike` gives for the topmost layer on show at the cell. Outside the level it chooses
/// nothing.
StartedGesture chooseAlike(const Document& document, Cell cell,
                           const std::function<Result<Region>(int layer)>& findAlike,
                           const std::function<void(const Region&)>& choose)
{
    const int layer = topLayerAt(document, cell, ~document.hiddenLayers());
    const Result<Region> alike = document.contains(cell) ? findAlike(layer) : Region();
    if (!alike)
        return fail(alike.error());
    choose(*alike);
    return nullptr;
}

} // namespace

std::unique_ptr<Gesture> startMarquee(const Aim& aim, std::function<void(const Region&)> done)
{
    return std::make_unique<MarqueeGesture>(aim, std::move(done));
}

StartedGesture SelectionTool::start(ToolContext& context, const Aim& aim) const
{
    if (movesSelection(context, aim))
        return startMovingSelection(context, aim.ground);
    Document& document = context.document;
    const SelectMode mode = selectModeFor(context.options, aim.modifiers);
    return startChoosing(document, aim, [&document, mode](const Region& chosen) {
        document.select(combine(document.selection(), document.withWholeThings(chosen), mode));
    });
}

Region SelectionTool::footprint(const ToolContext& context, Cell cell) const
{
    return context.document.withWholeThings(Tool::footprint(context, cell));
}

bool SelectionTool::movesSelection(const ToolContext& context, const Aim& aim) const
{
    const Region& selection = context.document.selection();
    return selectModeFor(context.options, aim.modifiers) == SelectMode::Replace &&
           (selection.contains(aim.top) || selection.contains(aim.ground));
}

QStringList SelectionTool::pointerHints(const ToolContext& /*context*/, const HintWriter& writer) const
{
    return QStringList{pointerHint(), tr("Shift adds"), tr("Ctrl takes away"),
                       tr("Drag the selection to move it")} +
           writer.turning();
}

QStringList SelectionTool::keyboardHints(const ToolContext& /*context*/, const HintWriter& writer) const
{
    return QStringList{keyboardHint(writer), tr("Inside the selection, it moves that"),
                       writer.withKeys(tr("%1: add or remove"), {ids::nextSelectMode})} +
           writer.turning();
}

StartedGesture SelectTool::startChoosing(const Document& document, const Aim& aim, const Choose& choose) const
{
    return startMarquee(aim, [&document, choose](const Region& box) {
        choose(box.area() == 1 ? document.thingAt(box.bounds().topLeft()) : box);
    });
}

StartedGesture WandTool::startChoosing(const Document& document, const Aim& aim, const Choose& choose) const
{
    const auto patch = [&](int layer) { return patchAround(document, aim.top, layer, layer); };
    return chooseAlike(document, aim.top, patch, choose);
}

StartedGesture SameKindTool::startChoosing(const Document& document, const Aim& aim,
                                           const Choose& choose) const
{
    const auto everywhere = [&](int layer) { return document.allLike(aim.top, layer); };
    return chooseAlike(document, aim.top, everywhere, choose);
}

} // namespace gridcade::editor
