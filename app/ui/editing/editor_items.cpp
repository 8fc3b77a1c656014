#include "app/ui/editing/editor_items.h"

#include "app/ui/canvas/hexagon_shapes.h"
#include "editor/feedback.h"

#include <QCursor>
#include <QGraphicsSceneHoverEvent>
#include <QPainter>
#include <QPainterPath>

namespace gridcade::app {
namespace {

constexpr QColor markShade(0, 0, 0, 150);
constexpr QColor outlineTint(255, 255, 255, 28);
/// Tracing more rectangles than this would hold up every frame.
constexpr qsizetype mostTraced = 3000;

QPolygonF cornersOf(const editor::Surface& surface, const Rect& rect)
{
    return QList{surface.outline(rect.topLeft()).at(0), surface.outline({rect.right, rect.top}).at(1),
                 surface.outline(rect.bottomRight()).at(2), surface.outline({rect.left, rect.bottom}).at(3)};
}

QList<QLineF> edgesOf(const editor::Surface& surface, const Region& region)
{
    QList<QLineF> edges;
    for (int side = 0; side < 4; ++side) {
        for (const Rect& rim : (region - region.moved(Cell{} - fourWays[side])).rects()) {
            const QPolygonF corners = cornersOf(surface, rim);
            edges << QLineF(corners[side], corners[(side + 1) % 4]);
        }
    }
    return edges;
}

} // namespace

RegionItem::RegionItem(const QString& name, Depth depth, const editor::Surface& surface, Look look)
    : CanvasItem(depth), m_surface(surface), m_look(look)
{
    setObjectName(name);
}

void RegionItem::setRegion(const Region& region)
{
    if (region == m_region)
        return;
    prepareGeometryChange();
    m_region = region;
    followCamera();
}

void RegionItem::followCamera()
{
    m_patches.clear();
    m_edges.clear();
    m_bounds = {};
    const Region seen = m_region.isEmpty() ? Region() : m_region & Region(m_surface.cellsInView());
    if (seen.isEmpty())
        return;
    const bool isHexagonal = showsHexagons(camera());
    const auto outlineOf = [&](const Rect& rect) {
        return isHexagonal ? outlineOfHexagons(camera(), rect) : cornersOf(m_surface, rect);
    };
    for (const Rect& rect : seen.rects())
        m_patches << outlineOf(rect);
    if (m_patches.size() <= mostTraced)
        m_edges = isHexagonal ? edgesOfHexagons(camera(), seen) : edgesOf(m_surface, seen);
    const double rim = 3 * camera().pixelRatio();
    m_bounds = outlineOf(seen.bounds()).boundingRect().adjusted(-rim, -rim, rim, rim);
}

QPainterPath RegionItem::shape() const
{
    if (m_patches.size() > mostTraced)
        return CanvasItem::shape();
    QPainterPath path;
    for (const QPolygonF& patch : m_patches) {
        path.addPolygon(patch);
        path.closeSubpath();
    }
    return path;
}

void RegionItem::paint(QPainter* painter, const QStyleOptionGraphicsItem* /*option*/, QWidget* /*widget*/)
{
    painter->setRenderHint(QPainter::Antialiasing, false);
    painter->setPen(Qt::NoPen);
    painter->setBrush(m_look.tint);
    for (const QPolygonF& patch : std::as_const(m_patches))
        painter->drawPolygon(patch);

    const double unit = camera().pixelRatio();
    painter->setRenderHint(QPainter::Antialiasing);
    for (const QPen& pen :
         {QPen(markShade, 4 * unit, Qt::SolidLine, Qt::RoundCap), QPen(Qt::white, 2 * unit, m_look.line)}) {
        painter->setPen(pen);
        painter->drawLines(m_edges);
    }
}

SelectionItem::SelectionItem(const editor::Controller& controller, Canvas& canvas)
    : RegionItem("selection", Depth::Selection, canvas, {QColor(70, 160, 255, 70), Qt::DashLine}),
      m_controller(controller), m_canvas(canvas)
{
    setAcceptHoverEvents(true);
}

bool SelectionItem::wouldBeMoved(const QGraphicsSceneHoverEvent& event) const
{
    if (!m_controller.tool().selects() || m_controller.isBusy())
        return false;
    // An item with a cursor of its own, such as the minimap, would take the press.
    if (std::ranges::any_of(scene()->items(event.scenePos()), &QGraphicsItem::hasCursor))
        return false;
    editor::Aim aim = m_canvas.aimAt(event.scenePos());
    aim.modifiers = event.modifiers();
    return m_controller.tool().movesSelection(m_controller.context(), aim);
}

void SelectionItem::hoverMoveEvent(QGraphicsSceneHoverEvent* event)
{
    if (!wouldBeMoved(*event)) {
        dropMoveCursor();
        return;
    }
    // The item's own setCursor() will not do. On leaving, Qt would bring back the cursor of an earlier tool.
    m_canvas.viewport()->setCursor(Qt::SizeAllCursor);
    m_showsMoveCursor = true;
}

void SelectionItem::dropMoveCursor()
{
    if (m_showsMoveCursor)
        m_canvas.viewport()->setCursor(Qt::ArrowCursor);
    m_showsMoveCursor = false;
}

MirrorsItem::MirrorsItem(const editor::ToolContext& context)
    : CanvasItem(Depth::Selection), m_context(context)
{
    setObjectName("mirrors");
}

void MirrorsItem::followContext()
{
    if (m_lines.isEmpty() && !m_context.options.mirrorsAcross && !m_context.options.mirrorsDown)
        return;
    prepareGeometryChange();
    followCamera();
}

void MirrorsItem::followCamera()
{
    const editor::Surface& surface = m_context.surface;
    const auto centreOf = [&](Cell cell) { return surface.outline(cell).boundingRect().center(); };
    const QRectF view = camera().view();
    const Cell cell = surface.middleCell();
    m_lines.clear();
    for (const editor::Reflection& mirror : editor::mirrorsOf(m_context, cell)) {
        const QPointF between = (centreOf(cell) + centreOf(mirror(cell))) / 2;
        if (mirror.symmetry == flipAcross(m_context.document.traits().isIsometric))
            m_lines << QLineF(between.x(), view.top(), between.x(), view.bottom());
        else
            m_lines << QLineF(view.left(), between.y(), view.right(), between.y());
    }
}

QPainterPath MirrorsItem::shape() const
{
    const double rim = 1.5 * camera().pixelRatio();
    QPainterPath path;
    path.setFillRule(Qt::WindingFill);
    for (const QLineF& line : m_lines)
        path.addRect(QRectF(line.p1(), line.p2()).adjusted(-rim, -rim, rim, rim));
    return path;
}

void MirrorsItem::paint(QPainter* painter, const QStyleOptionGraphicsItem* /*option*/, QWidget* /*widget*/)
{
    const double unit = camera().pixelRatio();
    painter->setRenderHint(QPainter::Antialiasing, false);
    for (const QPen& pen : {QPen(markShade, 3 * unit), QPen(QColor(0xFF, 0xD9, 0x3B), unit)}) {
        painter->setPen(pen);
        painter->drawLines(m_lines);
    }
}

EditorItems::EditorItems(const editor::Controller& controller, Canvas& canvas)
    : m_controller(controller), m_mirrors(canvas.addItem<MirrorsItem>(controller.context())),
      m_selection(canvas.addItem<SelectionItem>(controller, canvas)),
      m_marquee(canvas.addItem<RegionItem>("marquee", Depth::Cursor, canvas,
                                           RegionItem::Look{outlineTint, Qt::DashLine})),
      m_piece(canvas.addItem<RegionItem>("floatingPiece", Depth::Cursor, canvas,
                                         RegionItem::Look{outlineTint, Qt::DashLine})),
      m_cursor(canvas.addItem<RegionItem>("cursor", Depth::Cursor, canvas,
                                          RegionItem::Look{outlineTint, Qt::SolidLine}))
{
    const editor::Document& document = controller.document();
    connect(&document, &editor::Document::selectionChanged, this, &EditorItems::showSelection);
    connect(&document, &editor::Document::changed, this, &EditorItems::showOutlines);
    connect(&controller, &editor::Controller::cursorChanged, this, &EditorItems::showOutlines);
    connect(&controller, &editor::Controller::toolChanged, this, [this] { m_selection->dropMoveCursor(); });
    showSelection();
}

void EditorItems::setToolsShown(bool shown)
{
    m_areToolsShown = shown;
    showOutlines();
}

void EditorItems::showSelection()
{
    m_selection->dropMoveCursor();
    m_selection->setRegion(m_controller.document().selection());
    showOutlines();
}

void EditorItems::showOutlines()
{
    const bool isMarked = m_areToolsShown || m_controller.isPasting();
    const editor::Outlines outlines = isMarked ? editor::outlinesOf(m_controller) : editor::Outlines();
    m_marquee->setRegion(outlines.marquee);
    m_piece->setRegion(outlines.piece);
    m_cursor->setRegion(outlines.cursor);
    m_selection->setVisible(!editor::isSelectionLifted(m_controller));
    m_mirrors->setVisible(isMarked);
    m_mirrors->followContext();
}

} // namespace gridcade::app
