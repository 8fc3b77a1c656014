#include "core/level/tiled/map_geometry.h"

#include <QRectF>
#include <QtMath>
#include <cmath>
#include <numbers>
#include <numeric>

namespace gridcade::tiled {
namespace {

bool says(const QString& value, const char* word)
{
    return value.trimmed().compare(word, Qt::CaseInsensitive) == 0;
}

/// Returns how far across and down its picture a tile object's position lies, from 0 to 1.
QPointF anchorIn(const QString& alignment, Layout layout)
{
    if (alignment.isEmpty() || alignment == "unspecified")
        return {layout == Layout::Diamond ? 0.5 : 0, 1};
    QPointF anchor(0.5, 0.5);
    if (alignment.endsWith("left"))
        anchor.setX(0);
    else if (alignment.endsWith("right"))
        anchor.setX(1);
    if (alignment.startsWith("top"))
        anchor.setY(0);
    else if (alignment.startsWith("bottom"))
        anchor.setY(1);
    return anchor;
}

QSizeF sizeOf(const MapObject& object)
{
    return {object.width.value_or(0), object.height.value_or(0)};
}

/// Returns the corners in the map's own pixels, from the object's position.
QList<QPointF> cornersOf(const MapObject& object)
{
    const QRectF box({}, sizeOf(object));
    switch (object.shape.value_or(Shape::Rectangle)) {
    case Shape::Rectangle:
        if (box.isNull())
            return {};
        return {box.topLeft(), box.topRight(), box.bottomRight(), box.bottomLeft()};
    case Shape::Ellipse: {
        constexpr int sides = 64;
        QList<QPointF> corners;
        for (int side = 0; side < sides; ++side) {
            const double angle = 2 * std::numbers::pi * side / sides;
            corners << box.center() +
                           QPointF(std::cos(angle) * box.width(), std::sin(angle) * box.height()) / 2;
        }
        return corners;
    }
    case Shape::Polygon:
    case Shape::Polyline: return object.points;
    case Shape::Point:
    case Shape::Text: break;
    }
    return {};
}

} // namespace

Result<MapGeometry> MapGeometry::of(const Map& map)
{
    MapGeometry geometry;
    geometry.m_cell = map.cellSize;
    if (says(map.orientation, "staggered")) {
        geometry.m_layout = says(map.staggerIndex, "even") ? Layout::ZigzagEven : Layout::ZigzagOdd;
        geometry.m_staggersColumns = says(map.staggerAxis, "x");
        // Tiled staggers by whole pixels, so it rounds an odd size down.
        geometry.m_cell = QSize(map.cellSize.width() & ~1, map.cellSize.height() & ~1).expandedTo({2, 2});
    } else if (!says(map.orientation, "isometric")) {
        return fail(Text::tr("a town is a staggered or an isometric map, and this one is %1")
                        .arg(quoted(map.orientation)));
    }
    return geometry;
}

Cell MapGeometry::slotOf(Cell mapCell) const
{
    if (!m_staggersColumns)
        return mapCell;
    const std::int64_t pushedDown = (mapCell.x + (m_layout == Layout::ZigzagEven ? 1 : 0)) & 1;
    return {floorDivide(mapCell.x, 2), 2 * mapCell.y + pushedDown};
}

Rect MapGeometry::slotsOf(QSize size) const
{
    return m_staggersColumns ? Rect{0, 0, (size.width() - 1) / 2, std::int64_t{2} * size.height() - 1}
                             : Rect{0, 0, size.width() - 1, size.height() - 1};
}

QPointF MapGeometry::onScreen(QPointF distance) const
{
    if (m_layout != Layout::Diamond)
        return distance;
    // An isometric map measures along its two axes, both in heights of a cell.
    return {(distance.x() - distance.y()) / m_cell.height() * m_cell.width() / 2,
            (distance.x() + distance.y()) / 2};
}

QPointF MapGeometry::onLattice(QPointF distance) const
{
    const double across = distance.x() / m_cell.width();
    const double down = distance.y() / m_cell.height();
    return {down + across, down - across};
}

QPointF MapGeometry::pointOf(const MapObject& object, QPointF distance) const
{
    // The lattice starts at the top corner of the first cell.
    QPointF origin;
    if (m_layout != Layout::Diamond)
        origin.setX(m_cell.width() / (m_layout == Layout::ZigzagEven ? 1 : 2));
    const double angle = qDegreesToRadians(object.rotation.value_or(0));
    const QPointF turned(distance.x() * std::cos(angle) - distance.y() * std::sin(angle),
                         distance.x() * std::sin(angle) + distance.y() * std::cos(angle));
    return onLattice(onScreen(object.position) - origin + turned);
}

QPointF MapGeometry::middleOf(const WholeObject& whole, lemonade::Footprint size) const
{
    const MapObject& object = whole.object;
    QSizeF box = sizeOf(object);
    if (const auto& tile = whole.tile) {
        const QSizeF natural = tile->size().isEmpty() ? m_cell : tile->size();
        if (box.isEmpty())
            box = natural;
        // Tiled stretches the tileset's offset with the picture.
        const QPointF stretched(tile->set->offset.x() * box.width() / natural.width(),
                                tile->set->offset.y() * box.height() / natural.height());
        const QPointF offset = tile->size().isEmpty() ? tile->set->offset : stretched;
        const QPointF anchor = anchorIn(tile->set->alignment, m_layout);
        return pointOf(object, offset + QPointF((0.5 - anchor.x()) * box.width(),
                                                (1 - anchor.y()) * box.height() - riseOf(size)));
    }
    QPointF middle = QRectF({}, box).center();
    // A text stands upright on any map.
    if (object.shape == Shape::Text)
        return pointOf(object, middle);
    if (!object.points.isEmpty())
        middle = std::reduce(object.points.begin(), object.points.end()) /
                 static_cast<double>(object.points.size());
    return pointOf(object, onScreen(middle));
}

QPointF MapGeometry::middleOf(Cell cell, TileRef tile, lemonade::Footprint size) const
{
    // The picture's bottom left is that of the box round its cell.
    const double width = tile.size().isEmpty() ? m_cell.width() : tile.size().width();
    const QPointF fromTopCorner((width - m_cell.width()) / 2, m_cell.height() - riseOf(size));
    return QPointF(static_cast<double>(cell.x), static_cast<double>(cell.y)) +
           onLattice(tile.set->offset + fromTopCorner);
}

QList<QPointF> MapGeometry::outlineOf(const WholeObject& whole) const
{
    QList<QPointF> corners = whole.tile ? QList<QPointF>() : cornersOf(whole.object);
    for (QPointF& corner : corners)
        corner = pointOf(whole.object, onScreen(corner));
    return corners;
}

} // namespace gridcade::tiled
