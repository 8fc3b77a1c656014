#include "editor/life/life_tools.h"

#include "editor/tools/selection_tools.h"

namespace gridcade::editor {
namespace {

class RulerGesture final : public Gesture {
public:
    RulerGesture(Cell from, RulerTool::Measure measure) : m_from(from), m_measure(std::move(measure)) {}

    void moveTo(Cell cell) override { m_measure(m_from, cell); }
    void finish() override {}

private:
    Cell m_from;
    RulerTool::Measure m_measure;
};

} // namespace

void ZoneTool::askFor(const QString& hint, std::function<void(const Rect&)> take)
{
    m_hint = hint;
    m_take = std::move(take);
}

StartedGesture ZoneTool::start(ToolContext& /*context*/, const Aim& aim) const
{
    return startMarquee(aim, [take = m_take](const Region& area) { take(area.bounds()); });
}

QStringList ZoneTool::pointerHints(const ToolContext& /*context*/, const HintWriter& /*writer*/) const
{
    return {m_hint};
}

QStringList ZoneTool::keyboardHints(const ToolContext& /*context*/, const HintWriter& writer) const
{
    return {writer.pressTwice()};
}

StartedGesture RulerTool::start(ToolContext& /*context*/, const Aim& aim) const
{
    return std::make_unique<RulerGesture>(aim.ground, m_measure);
}

QStringList RulerTool::pointerHints(const ToolContext& /*context*/, const HintWriter& /*writer*/) const
{
    return {tr("Drag from one cell to another")};
}

QStringList RulerTool::keyboardHints(const ToolContext& /*context*/, const HintWriter& writer) const
{
    return {writer.pressTwice()};
}

QString describeDistance(Cell from, Cell to)
{
    constexpr std::uint64_t longestTimed = 1'000'000'000;
    const Rect between = rectBetween(from, to);
    const std::uint64_t across = between.width() - 1;
    const std::uint64_t down = between.height() - 1;
    const QString distance = (to.y < from.y ? Tool::tr("%1 across, %2 up.") : Tool::tr("%1 across, %2 down."))
                                 .arg(across)
                                 .arg(down);
    const std::uint64_t longer = std::max(across, down);
    if (longer == 0 || longer > longestTimed)
        return distance;
    if (across == down)
        return Tool::tr("%1 A glider takes %2 generations.").arg(distance).arg(4 * longer);
    if (across == 0 || down == 0)
        return Tool::tr("%1 A lightweight spaceship takes %2 generations.").arg(distance).arg(2 * longer);
    return Tool::tr("%1 That is %2 off the diagonal.").arg(distance).arg(longer - std::min(across, down));
}

} // namespace gridcade::editor
