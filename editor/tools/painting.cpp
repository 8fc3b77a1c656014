#include "editor/tools/painting.h"

#include "core/grid/shapes.h"

namespace gridcade::editor {
namespace {

/// Zooming out in the middle of a gesture can put its two ends any distance apart.
constexpr std::int64_t longestStroke = 8192;
constexpr double mostScattered = 1 << 22;

Joints jointsOf(const Kit& kit)
{
    return kit.document.isIsometric() ? Joints::Edges : Joints::Corners;
}

/// Each cell's luck is fixed for the gesture, so going over it twice makes it no denser.
Region scattered(const Kit& kit, const Region& region)
{
    std::vector<Cell> lucky;
    region.forEach([&](Cell cell) {
        if (static_cast<int>(mixBits(CellHash()(cell) + mixBits(kit.scatterSeed)) % 100) <
            kit.options.scatterPercent)
            lucky.push_back(cell);
    });
    return Region::of(lucky);
}

void paintWithOptions(Kit& kit, Region region, Paint paint)
{
    region = region & kit.document.area();
    if (region.isEmpty())
        return;
    if (kit.options.scatters && region.area() > mostScattered) {
        kit.surface.say(Document::tr("That area is too large to scatter over."));
        return;
    }
    std::vector<std::pair<Region, Paint>> images{
        {kit.options.scatters ? scattered(kit, region) : region, paint}};
    for (const Reflection& mirror : mirrorsOf(kit, region.bounds().topLeft())) {
        for (const auto& [cells, value] : std::vector(images))
            images.emplace_back(cells.mapped(mirror.symmetry).moved(mirror.shift),
                                kit.document.mapped(value, mirror.symmetry));
    }
    // Where images overlap, the one under the pointer wins.
    std::ranges::reverse(images);
    for (const auto& [cells, value] : images)
        kit.document.paint(cells, value);
}

/// Calls `draw` with the last cell and the next as the pointer moves, and makes one step of it all.
class Drawing final : public Gesture {
public:
    Drawing(Document& document, Cell start, QString name, std::function<void(Cell, Cell)> draw)
        : m_document(document), m_start(start), m_last(start), m_name(std::move(name)),
          m_draw(std::move(draw))
    {
    }

    void moveTo(Cell cell) override
    {
        if (stepsBetween(m_start, cell) <= longestStroke)
            m_draw(std::exchange(m_last, cell), cell);
    }
    void finish() override { m_document.commitGesture(m_name); }

private:
    Document& m_document;
    Cell m_start;
    Cell m_last;
    QString m_name;
    std::function<void(Cell, Cell)> m_draw;
};

class Placing final : public Gesture {
public:
    Placing(Kit& kit, SharedPiece piece, QString name, std::function<void(Cell)> done)
        : m_kit(kit), m_piece(std::move(piece)), m_name(std::move(name)), m_done(std::move(done))
    {
    }

    void moveTo(Cell cell) override
    {
        m_at = cell;
        m_kit.document.setFloating(m_piece, cell, m_kit.options.pasteMode);
    }

    void finish() override
    {
        m_kit.document.setFloating(nullptr);
        std::vector<std::pair<SharedPiece, Cell>> images{{m_piece, m_at}};
        for (const Reflection& mirror : mirrorsOf(m_kit, m_at)) {
            for (const auto& [piece, at] : std::vector(images))
                images.emplace_back(piece->mapped(mirror.symmetry), mirror(at));
        }
        std::ranges::reverse(images);
        for (const auto& [piece, at] : images) {
            if (const auto pasted = m_kit.document.paste(*piece, at, m_kit.options.pasteMode); !pasted) {
                m_kit.document.cancelGesture();
                m_kit.surface.say(Document::tr("It cannot go there: %1.").arg(pasted.error().cause));
                return;
            }
        }
        if (m_done)
            m_done(m_at);
        m_kit.document.commitGesture(m_name);
        for (const auto& [piece, at] : images)
            sayWhatIsLostAtEdges(m_kit, *piece, at);
    }

    Region marquee() const override { return m_piece->shape().moved(m_at); }

private:
    Kit& m_kit;
    SharedPiece m_piece;
    QString m_name;
    std::function<void(Cell)> m_done;
    Cell m_at;
};

Region shapeOf(const Kit& kit, Tool tool, Cell from, Cell to, bool isRegular)
{
    if (tool == Tool::Line)
        return sweptBy(kit.document.isIsometric() && !isRegular ? streetBetween(from, to)
                                                                : lineBetween(from, to, jointsOf(kit)),
                       kit.options.size);
    if (isRegular)
        to = from + Cell{to.x < from.x ? -1 : 1, to.y < from.y ? -1 : 1} * stepsBetween(from, to);
    const Rect box = rectBetween(from, to);
    const Region shape = tool == Tool::Rectangle ? Region(box) : ellipseIn(box);
    return kit.options.fillsShapes ? shape : outlineOf(shape, kit.options.size, jointsOf(kit));
}

Result<std::unique_ptr<Gesture>> startFill(Kit& kit, Cell start)
{
    const Document& document = kit.document;
    const Paint paint = kit.entry.paint;
    auto region = document.selection().contains(start) ? document.selection()
                                                       : patchAround(document, start, 0, paint.layer);
    if (!region)
        return fail(region.error());
    paintWithOptions(kit, std::move(*region), paint);
    return std::make_unique<Drawing>(kit.document, start, Document::tr("Fill with %1").arg(kit.entry.name),
                                     [](Cell, Cell) {});
}

std::unique_ptr<Gesture> startStroke(Kit& kit, Cell start, Paint paint, const QString& name)
{
    return std::make_unique<Drawing>(kit.document, start, name, [&kit, paint](Cell from, Cell to) {
        paintWithOptions(kit, sweptBy(lineBetween(from, to, jointsOf(kit)), kit.options.size), paint);
    });
}

} // namespace

std::vector<Reflection> mirrorsOf(const Kit& kit, Cell near)
{
    constexpr std::int64_t farthest = std::int64_t{1} << 40;
    const auto frame = kit.document.frame();
    if (!frame && stepsBetween(near, kit.mirrorCentre) > farthest)
        return {};
    const Cell twiceCentre =
        frame ? frame->cellOf(frame->slots.topLeft()) + frame->cellOf(frame->slots.bottomRight()) : Cell{};
    std::vector<Reflection> mirrors;
    const auto add = [&](Symmetry flip) {
        const Cell twiceShift = twiceCentre - flip(twiceCentre);
        mirrors.push_back({flip, frame ? Cell{twiceShift.x / 2, twiceShift.y / 2}
                                       : kit.mirrorCentre - flip(kit.mirrorCentre)});
    };
    if (kit.options.mirrorsAcross)
        add(flipAcross(kit.document.isIsometric()));
    if (kit.options.mirrorsDown)
        add(flipDown(kit.document.isIsometric()));
    return mirrors;
}

int topLayerAt(const Document& document, Cell cell, Layers layers)
{
    int top = -1;
    for (int layer = 0; layer < document.layerNames().size(); ++layer) {
        if (hasLayer(layers, layer) &&
            (top < 0 || (document.contains(cell) && document.at(cell, layer) != 0)))
            top = layer;
    }
    return std::max(top, 0);
}

Result<Region> patchAround(const Document& document, Cell start, int lowest, int highest)
{
    if (!document.contains(start))
        return Region();
    std::vector<int> wanted(highest + 1);
    for (int layer = lowest; layer <= highest; ++layer)
        wanted[layer] = document.kindAt(start, layer);
    const auto isAlike = [&](Cell cell) {
        bool alike = document.contains(cell);
        for (int layer = lowest; alike && layer <= highest; ++layer)
            alike = document.kindAt(cell, layer) == wanted[layer];
        return alike;
    };
    // The largest town; a patch that gets further is out in Life's endless plane.
    constexpr std::int64_t most = 1 << 20;
    if (auto region = floodFrom(start, isAlike, most))
        return std::move(*region);
    return fail(Document::tr("That area is too large. Draw a border round it first."));
}

Result<std::unique_ptr<Gesture>> startPainting(Kit& kit, Tool tool, const Aim& aim)
{
    Document& document = kit.document;
    const Cell start = aim.ground;
    const Paint paint =
        tool == Tool::Eraser ? Paint{topLayerAt(document, start, document.openLayers()), 0} : kit.entry.paint;
    if (kit.surface.outline(start).boundingRect().width() < 1)
        return fail(Document::tr("Zoom in to draw: the cells are smaller than a pixel."));
    if (!hasLayer(document.openLayers(), paint.layer))
        return fail(
            Document::tr("The layer “%1” is hidden or locked.").arg(document.layerNames()[paint.layer]));

    const QString name = kit.entry.name;
    const bool hasShift = aim.modifiers.testFlag(Qt::ShiftModifier);
    // Life's pencil, as in Golly. With Shift it only draws, since each arrow starts where the last one ended.
    const bool toggles = tool == Tool::Brush && document.runs() && kit.options.size == 1 &&
                         !kit.options.scatters && !hasShift && document.contains(start) &&
                         document.at(start, paint.layer) == paint.value;
    if (tool == Tool::Eraser || toggles)
        return startStroke(kit, start, {paint.layer, 0}, Document::tr("Erase"));
    if (tool != Tool::Brush && (document.isUnique(paint) || !kit.entry.stamp.empty()))
        return fail(
            Document::tr("%1 goes down with the brush. For this tool, pick something else.").arg(name));
    if (document.isUnique(paint))
        return std::make_unique<Drawing>(document, start, Document::tr("Place %1").arg(name),
                                         [&document, paint](Cell, Cell to) {
                                             document.rewindGesture();
                                             document.paint(Region(rectBetween(to, to)), paint);
                                         });
    if (tool == Tool::Brush)
        return startStroke(kit, start, paint, Document::tr("Paint %1").arg(name));
    if (tool == Tool::Fill)
        return startFill(kit, start);

    const QString step = tool == Tool::Line        ? Document::tr("Line of %1")
                         : tool == Tool::Rectangle ? Document::tr("Rectangle of %1")
                                                   : Document::tr("Ellipse of %1");
    return std::make_unique<Drawing>(document, start, step.arg(name), [=, &kit](Cell, Cell to) {
        kit.document.rewindGesture();
        paintWithOptions(kit, shapeOf(kit, tool, start, to, hasShift), paint);
    });
}

void sayWhatIsLostAtEdges(Kit& kit, const Piece& piece, Cell at)
{
    if (const QString loss = kit.document.lossAtEdges(piece, at); !loss.isEmpty())
        kit.surface.say(
            Document::tr("%1 You can undo this, and make room on the editor's Level page.").arg(loss));
}

std::unique_ptr<Gesture> startPlacing(Kit& kit, SharedPiece piece, const QString& name,
                                      std::function<void(Cell)> done)
{
    return std::make_unique<Placing>(kit, std::move(piece), name, std::move(done));
}

} // namespace gridcade::editor
