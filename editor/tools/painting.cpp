#include "editor/tools/painting.h"

#include "core/grid/hexagons.h"
#include "editor/tools/mirrors.h"

namespace gridcade::editor {
namespace {

/// Zooming out in the middle of a gesture can put its two ends any distance apart.
constexpr std::int64_t longestStroke = 8192;
constexpr double mostScattered = 1 << 22;

/// Each cell's luck is fixed for the gesture, so going over it twice makes it no denser.
bool isLuckyAt(const ToolContext& context, Cell cell)
{
    return static_cast<int>(mixBits(CellHash()(cell) + mixBits(context.scatterSeed)) % 100) <
           context.options.scatterPercent;
}

Region scattered(const ToolContext& context, const Region& region)
{
    std::vector<Cell> lucky;
    region.forEach([&](Cell cell) {
        if (isLuckyAt(context, cell))
            lucky.push_back(cell);
    });
    return Region::of(lucky);
}

/// Returns what is to be painted, in order, once the options have had their say.
Result<std::vector<Daub>> daubsWithOptions(const ToolContext& context, Daub daub, Spread spread)
{
    const Document& document = context.document;
    daub.region = daub.region & document.area();
    if (daub.region.isEmpty())
        return std::vector<Daub>();
    const Rect bounds = daub.region.bounds();
    const std::vector<Reflection> mirrors = mirrorsOf(context, bounds.topLeft());
    if (!mirrors.empty() && mirrors.front().isHexagonal && bounds.height() > longestMappedHexagons)
        return fail(Document::tr("That area of hexagons is too tall to mirror."));
    const bool isLarge = document.isLarge(daub.paint);
    if (context.options.scatters) {
        if (daub.region.area() > mostScattered)
            return fail(Document::tr("That area is too large to scatter over."));
        if (isLarge)
            spread.isLucky = [&context](Cell cell) { return isLuckyAt(context, cell); };
        else
            daub.region = scattered(context, daub.region);
    }
    return document.layOut(daub, spread).map([&](std::vector<Daub> images) {
        for (const Reflection& mirror : mirrors) {
            for (const auto& [cells, paint] : std::vector(images))
                images.push_back({mirror(cells), document.mapped(paint, mirror.symmetry)});
        }
        // Where images overlap, the one under the pointer wins. Of large things the first to be laid stays.
        if (!isLarge)
            std::ranges::reverse(images);
        return images;
    });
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

std::unique_ptr<Gesture> startStraightenedStroke(ToolContext& context, Cell start, Paint paint,
                                                 const QString& name)
{
    const auto draw = [&context, start, paint, trail = std::vector{start}](Cell /*from*/, Cell to) mutable {
        Document& document = context.document;
        trail.push_back(to);
        // A short stroke is a touch-up, and must end exactly where it is aimed.
        constexpr int longestTouchUp = 3;
        const bool isShort = std::ranges::all_of(
            trail, [&](Cell cell) { return stepsBetween(start, cell) <= longestTouchUp; });
        const std::vector<Cell> line =
            isShort ? streetBetween(start, to) : document.straightenerOf(paint)(trail);
        document.rewindGesture();
        paintWithOptions(context, {sweptBy(line, brushSizeFor(context, paint)), paint}, {.start = start});
    };
    return startDrawing(context.document, start, name, draw);
}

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

int brushSizeFor(const ToolContext& context, Paint paint)
{
    return context.document.isUnique(paint) || context.document.isLarge(paint) ? 1 : context.options.size;
}

Region brushFootprint(const ToolContext& context, Cell cell)
{
    const Paint paint = context.entry.paint;
    const Region cells = sweptBy(std::array{cell}, brushSizeFor(context, paint));
    const auto daubs = context.document.layOut({cells, paint}, {.start = cell});
    return daubs && !daubs->empty() ? daubs->front().region : cells;
}

std::vector<Daub> brushGhost(const ToolContext& context, Cell cell)
{
    const Paint paint = context.entry.paint;
    const Daub daub{sweptBy(std::array{cell}, brushSizeFor(context, paint)), paint};
    if (context.document.isUnique(paint))
        return {daub};
    return daubsWithOptions(context, daub, {.start = cell}).value_or(std::vector<Daub>());
}

void paintWithOptions(ToolContext& context, const Daub& daub, const Spread& spread)
{
    const auto daubs = daubsWithOptions(context, daub, spread);
    if (!daubs) {
        context.refusal = daubs.error().cause;
        return;
    }
    for (const auto& [cells, paint] : *daubs)
        context.document.paint(cells, paint);
}

std::unique_ptr<Gesture> startDrawing(Document& document, Cell start, const QString& name,
                                      std::function<void(Cell from, Cell to)> draw)
{
    return std::make_unique<DrawingGesture>(document, start, name, std::move(draw));
}

std::unique_ptr<Gesture> startStroke(ToolContext& context, Cell start, Paint paint, const QString& name)
{
    if (context.document.straightenerOf(paint))
        return startStraightenedStroke(context, start, paint, name);
    return startDrawing(context.document, start, name, [&context, paint](Cell from, Cell to) {
        const auto line = lineBetween(from, to, jointsOf(context.document));
        paintWithOptions(context, {sweptBy(line, brushSizeFor(context, paint)), paint}, {.start = from});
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
