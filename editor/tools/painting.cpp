#include "editor/tools/painting.h"

#include "editor/tools/mirrors.h"

namespace gridcade::editor {
namespace {

/// Zooming out in the middle of a gesture can put its two ends any distance apart.
constexpr std::int64_t longestStroke = 8192;
constexpr double mostScattered = 1 << 22;

/// Each cell's luck is fixed for the gesture, so going over it twice makes it no denser.
Region scattered(const ToolContext& context, const Region& region)
{
    std::vector<Cell> lucky;
    region.forEach([&](Cell cell) {
        if (static_cast<int>(mixBits(CellHash()(cell) + mixBits(context.scatterSeed)) % 100) <
            context.options.scatterPercent)
            lucky.push_back(cell);
    });
    return Region::of(lucky);
}

class DrawingGesture final : public Gesture {
public:
    DrawingGesture(Document& document, Cell start, QString name, std::function<void(Cell, Cell)> draw)
        : m_document(document), m_start(start), m_last(start), m_name(std::move(name)),
          m_draw(std::move(draw))
    {
    }

    void moveTo(Cell cell) override
    {
        if (stepsBetween(m_start, cell) > longestStroke)
            return;
        m_draw(m_last, cell);
        m_last = cell;
    }
    void finish() override { m_document.commitGesture(m_name); }

private:
    Document& m_document;
    Cell m_start;
    Cell m_last;
    QString m_name;
    std::function<void(Cell, Cell)> m_draw;
};

} // namespace

Joints jointsOf(const Document& document)
{
    return document.traits().isIsometric ? Joints::Edges : Joints::Corners;
}

Result<void> checkCanPaint(const ToolContext& context, Cell cell, int layer)
{
    if (context.surface.outline(cell).boundingRect().width() < 1)
        return fail(Tool::tr("Zoom in to draw: the cells are smaller than a pixel."));
    if (!hasLayer(context.document.openLayers(), layer))
        return fail(
            Tool::tr("The layer “%1” is hidden or locked.").arg(context.document.layerNames()[layer]));
    return {};
}

Region brushFootprint(const ToolContext& context, Cell cell)
{
    return sweptBy(std::array{cell},
                   context.document.isUnique(context.entry.paint) ? 1 : context.options.size);
}

void paintWithOptions(ToolContext& context, Region region, Paint paint)
{
    region = region & context.document.area();
    if (region.isEmpty())
        return;
    if (context.options.scatters && region.area() > mostScattered) {
        context.surface.say(Document::tr("That area is too large to scatter over."));
        return;
    }
    std::vector<std::pair<Region, Paint>> images{
        {context.options.scatters ? scattered(context, region) : region, paint}};
    for (const Reflection& mirror : mirrorsOf(context, region.bounds().topLeft())) {
        for (const auto& [cells, value] : std::vector(images))
            images.emplace_back(cells.mapped(mirror.symmetry).moved(mirror.shift),
                                context.document.mapped(value, mirror.symmetry));
    }
    // Where images overlap, the one under the pointer wins.
    std::ranges::reverse(images);
    for (const auto& [cells, value] : images)
        context.document.paint(cells, value);
}

std::unique_ptr<Gesture> startDrawing(Document& document, Cell start, const QString& name,
                                      std::function<void(Cell from, Cell to)> draw)
{
    return std::make_unique<DrawingGesture>(document, start, name, std::move(draw));
}

std::unique_ptr<Gesture> startStroke(ToolContext& context, Cell start, Paint paint, const QString& name)
{
    return startDrawing(context.document, start, name, [&context, paint](Cell from, Cell to) {
        const auto line = lineBetween(from, to, jointsOf(context.document));
        paintWithOptions(context, sweptBy(line, context.options.size), paint);
    });
}

StartedGesture AreaTool::start(ToolContext& context, const Aim& aim) const
{
    if (context.stampSource)
        return fail(tr("A stamp goes down with the brush. For this tool, pick something from the palette."));
    if (const auto allowed = checkCanPaint(context, aim.ground, context.entry.paint.layer); !allowed)
        return fail(allowed.error());
    if (!staysForEntry(context))
        return fail(
            tr("%1 goes down with the brush. For this tool, pick something else.").arg(context.entry.name));
    return startPainting(context, aim);
}

bool AreaTool::staysForEntry(const ToolContext& context) const
{
    return !context.stamp && !context.document.isUnique(context.entry.paint);
}

} // namespace gridcade::editor
