#include "editor/lemonade/street_tool.h"

#include "core/lemonade/town/street_laying.h"
#include "editor/lemonade/town_document.h"
#include "editor/tools/mirrors.h"
#include "editor/tools/painting.h"

namespace gridcade::editor {

using namespace lemonade;

namespace {

/// Returns the line and its images in the mirrors.
std::vector<std::vector<Cell>> mirroredLines(const ToolContext& context, const std::vector<Cell>& line)
{
    std::vector<std::vector<Cell>> images{line};
    for (const Reflection& mirror : mirrorsOf(context, line.front())) {
        for (std::vector<Cell> image : std::vector(images)) {
            std::ranges::transform(image, image.begin(), mirror);
            images.push_back(std::move(image));
        }
    }
    return images;
}

std::vector<Daub> daubsForStreet(const Town& town, const std::vector<Cell>& line)
{
    const StreetWorks works = streetAlong(town, line);
    std::map<Ground, std::vector<Cell>> cellsByGround;
    for (const auto& [cell, ground] : works.ground)
        cellsByGround[ground].push_back(cell);
    std::vector<Daub> daubs{{Region::of(works.cleared), {TownDocument::ObjectLayer, 0}}};
    for (const auto& [ground, cells] : cellsByGround)
        daubs.push_back({Region::of(cells), {TownDocument::GroundLayer, static_cast<int>(ground)}});
    return daubs;
}

class StreetGesture final : public Gesture {
public:
    StreetGesture(ToolContext& context, Cell start, bool hasOneBend)
        : m_context(context), m_trail{start}, m_hasOneBend(hasOneBend), m_objectsBefore(town().objects.size())
    {
    }

    void moveTo(Cell cell) override
    {
        // Zooming out in the middle of a stroke can put the pointer any distance away.
        constexpr std::int64_t longest = std::int64_t{4} * largestTownSide;
        if (stepsBetween(m_trail.front(), cell) > longest)
            return;
        m_trail.push_back(cell);
        std::vector<Cell> line = m_hasOneBend ? streetBetween(m_trail.front(), cell) : straightened(m_trail);
        if (line == m_line)
            return;
        m_line = std::move(line);
        m_context.document.rewindGesture();
        for (const std::vector<Cell>& image : mirroredLines(m_context, m_line)) {
            for (const auto& [cells, paint] : daubsForStreet(town(), image))
                m_context.document.paint(cells, paint);
        }
    }

    void finish() override
    {
        const std::size_t cleared = m_objectsBefore - town().objects.size();
        m_context.document.commitGesture(StreetTool::tr("Lay a street"));
        if (cleared == 1)
            m_context.surface.say(StreetTool::tr("One object made way for the street."));
        else if (cleared > 1)
            m_context.surface.say(StreetTool::tr("%1 objects made way for the street.").arg(cleared));
    }

private:
    const Town& town() const { return townOf(m_context.document.level()); }

    ToolContext& m_context;
    std::vector<Cell> m_trail;
    bool m_hasOneBend;
    std::size_t m_objectsBefore;
    std::vector<Cell> m_line;
};

} // namespace

StartedGesture StreetTool::start(ToolContext& context, const Aim& aim) const
{
    if (const auto allowed = checkCanPaint(context, aim.ground, TownDocument::GroundLayer); !allowed)
        return fail(allowed.error());
    return std::make_unique<StreetGesture>(context, aim.ground, aim.modifiers.testFlag(Qt::ShiftModifier));
}

QStringList StreetTool::pointerHints(const ToolContext& /*context*/, const HintWriter& /*writer*/) const
{
    return {tr("Drag to lay a road with its pavements and crossings"), tr("Drag back to shorten it"),
            tr("With Shift it has one bend")};
}

QStringList StreetTool::keyboardHints(const ToolContext& /*context*/, const HintWriter& writer) const
{
    return {writer.pressTwice(), tr("The street follows the cursor")};
}

std::vector<Daub> StreetTool::ghost(const ToolContext& context, Cell cell) const
{
    if (!context.document.contains(cell) ||
        !hasLayer(context.document.openLayers(), TownDocument::GroundLayer))
        return {};
    std::vector<Daub> daubs;
    for (const std::vector<Cell>& image : mirroredLines(context, {cell}))
        std::ranges::move(daubsForStreet(townOf(context.document.level()), image), std::back_inserter(daubs));
    return daubs;
}

} // namespace gridcade::editor
