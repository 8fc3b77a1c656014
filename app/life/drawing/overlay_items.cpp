#include "app/life/drawing/overlay_items.h"

#include "app/life/drawing/raster.h"
#include "app/ui/canvas/hexagon_shapes.h"
#include "core/life/analysis/fates.h"

#include <QGuiApplication>

namespace gridcade::app {
namespace {

QFont boldFontOf(double pixels)
{
    QFont font = QGuiApplication::font();
    font.setBold(true);
    font.setPixelSize(qRound(pixels));
    return font;
}

QImage markOf(const life::Fate& fate, int side)
{
    QImage mark(side, side, QImage::Format_ARGB32_Premultiplied);
    mark.fill(Qt::transparent);
    QPainter painter(&mark);
    painter.setRenderHint(QPainter::Antialiasing);
    const QRectF square =
        QRectF(1, 1, side - 1, side - 1).adjusted(side * 0.07, side * 0.07, -side * 0.07, -side * 0.07);
    const double line = std::max(1.5, side * 0.07);
    QColor ink(0x93, 0x9C, 0xB8);
    if (fate.isAlive) {
        ink = QColor(0x10, 0x14, 0x24);
        painter.setPen(Qt::NoPen);
        painter.setBrush(fate.willLive ? QColor(0x8F, 0xF0, 0xE4) : QColor(0xFF, 0x9C, 0x94));
        painter.drawRoundedRect(square, side * 0.22, side * 0.22);
    }
    if (fate.isAlive && !fate.willLive) {
        painter.setPen(QPen(QColor(0xD8, 0x3A, 0x32, 170), line, Qt::SolidLine, Qt::RoundCap));
        const QRectF inner = square.adjusted(line, line, -line, -line);
        painter.drawLines(
            {QLineF(inner.topLeft(), inner.bottomRight()), QLineF(inner.topRight(), inner.bottomLeft())});
    } else if (!fate.isAlive && fate.willLive) {
        ink = QColor(0xD6, 0xFF, 0xC2);
        painter.setPen(QPen(QColor(0x7C, 0xE0, 0x4F), line));
        painter.setBrush(QColor(0x1C, 0x4A, 0x1E));
        painter.drawEllipse(square.adjusted(line / 2, line / 2, -line / 2, -line / 2));
    }
    painter.setPen(ink);
    painter.setFont(boldFontOf(side * (fate.isAlive || fate.willLive ? 0.6 : 0.46)));
    painter.drawText(square, Qt::AlignCenter, QString::number(fate.neighbours));
    return mark;
}

void paintLanes(QPainter& painter, const Camera& camera, const std::vector<life::Lane>& lanes, QColor colour,
                int length)
{
    constexpr double furthestStart = 30'000;
    const double unit = camera.pixelRatio();
    painter.setRenderHint(QPainter::Antialiasing, length > 0);
    for (const life::Lane& lane : lanes) {
        const QPointF start = camera.toView(lane.at, {lane.fractionX, lane.fractionY});
        if (start.manhattanLength() > furthestStart)
            continue;
        QLineF line(
            start, start + QPointF(static_cast<double>(lane.heading.x), static_cast<double>(lane.heading.y)));
        line.setLength(length > 0 ? length * camera.scale()
                                  : start.manhattanLength() + camera.view().width() + camera.view().height());
        // An arrow lies half behind its ship.
        if (length > 0)
            line.translate(-line.dx() / 2, -line.dy() / 2);
        painter.setPen(QPen(colour, length > 0 ? 1.5 * unit : 1, length > 0 ? Qt::SolidLine : Qt::DashLine));
        painter.drawLine(line);
        for (const double turn : {150, -150}) {
            if (length > 0)
                painter.drawLine(QLineF::fromPolar(7 * unit, line.angle() + turn).translated(line.p2()));
        }
    }
}

} // namespace

QSizeF sizeOfTag(const QString& text, const Camera& camera)
{
    const double unit = camera.pixelRatio();
    return QFontMetricsF(boldFontOf(13 * unit)).size(0, text) + QSizeF(12, 4) * unit;
}

void paintTag(QPainter& painter, const Camera& camera, QPointF middle, const QString& text, QColor plate,
              QColor ink)
{
    const double unit = camera.pixelRatio();
    painter.setFont(boldFontOf(13 * unit));
    QRectF box({}, sizeOfTag(text, camera));
    box.moveCenter(middle);
    if (!box.intersects(camera.view()))
        return;
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(plate);
    painter.drawRoundedRect(box, 5 * unit, 5 * unit);
    painter.setPen(ink);
    painter.drawText(box, Qt::AlignCenter, text);
}

void OverlayItem::paint(QPainter* painter, const QStyleOptionGraphicsItem* /*option*/, QWidget* /*widget*/)
{
    draw(*painter);
}

void CellsItem::setCells(const life::Cells& cells)
{
    m_cells = cells;
    update();
}

void CellsItem::draw(QPainter& painter)
{
    constexpr int leastTile = 6;
    constexpr life::Population mostTiles = 3000;
    if (m_cells.isEmpty())
        return;
    const Raster raster(camera());
    if (m_look == Look::Wash || raster.pixels() < leastTile || m_cells.population() > mostTiles) {
        QList<QRgb> colours(life::mostStates, m_colour.rgba());
        colours.front() = 0;
        raster.paint(painter, raster.of(m_cells), colours);
        return;
    }
    const double side = camera().scale();
    const double inset = side * (m_look == Look::Tiles ? 0.05 : 0.14);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(m_look == Look::Tiles ? QPen(Qt::NoPen) : QPen(m_colour, std::max(1.0, side * 0.08)));
    painter.setBrush(m_look == Look::Tiles ? QBrush(m_colour) : QBrush());
    m_cells.clipped(camera().visibleCells()).forEachAlive([&](Cell cell) {
        if (showsHexagons(camera())) {
            painter.drawPolygon(hexagonAt(camera().toView(cell) + QPointF(inset, inset), side - 2 * inset));
            return;
        }
        const QRectF square(camera().toView(cell) + QPointF(1, 1), QSizeF(side - 1, side - 1));
        painter.drawRoundedRect(square.adjusted(inset, inset, -inset, -inset), side * 0.22, side * 0.22);
    });
}

void LanesItem::setLanes(std::vector<life::Lane> lanes)
{
    m_lanes = std::move(lanes);
    update();
}

void LanesItem::draw(QPainter& painter)
{
    paintLanes(painter, camera(), m_lanes, m_colour, m_length);
}

void LabelsItem::setLabels(std::vector<Label> labels)
{
    m_labels = std::move(labels);
    update();
}

void LabelsItem::draw(QPainter& painter)
{
    for (const Label& label : m_labels)
        paintTag(painter, camera(), camera().toView(label.cell, label.offset), label.text,
                 QColor(0x26, 0x2C, 0x3A, 225), Qt::white);
}

void RulerItem::showBetween(Cell from, Cell to)
{
    m_from = from;
    m_to = to;
    show();
    update();
}

void RulerItem::draw(QPainter& painter)
{
    constexpr double longestDrawn = 30'000;
    const QPointF from = camera().toView(m_from, {0.5, 0.5});
    const QPointF to = camera().toView(m_to, {0.5, 0.5});
    if (from.manhattanLength() + to.manhattanLength() > longestDrawn)
        return;
    const double unit = camera().pixelRatio();
    const QColor colour(0xFF, 0xB0, 0x2E);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(colour, unit, Qt::DotLine));
    painter.drawPolyline(QPolygonF({from, {to.x(), from.y()}, to}));
    painter.setPen(QPen(colour, 2 * unit));
    painter.drawLine(from, to);
    for (const QPointF end : {from, to})
        painter.drawEllipse(end, 4 * unit, 4 * unit);
}

void FatesItem::draw(QPainter& painter)
{
    const auto side = static_cast<int>(camera().scale());
    if (side < leastZoom * camera().pixelRatio())
        return;
    if (side != m_side)
        m_marks.clear();
    m_side = side;
    for (const life::Fate& fate : life::fatesIn(m_onBoard(), camera().visibleCells())) {
        QImage& mark = m_marks[4 * fate.neighbours + (fate.isAlive ? 2 : 0) + (fate.willLive ? 1 : 0)];
        if (mark.isNull())
            mark = markOf(fate, side);
        painter.drawImage(camera().toView(fate.at).toPoint(), mark);
    }
}

} // namespace gridcade::app
