#include "core/level/tiled/map_geometry.h"

#include <cmath>

namespace gridcade::tiled {
namespace {

bool says(const JsonValue& value, const char* word)
{
    return value.text().trimmed().compare(word, Qt::CaseInsensitive) == 0;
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

} // namespace

MapGeometry::MapGeometry(const JsonValue& map)
    : m_cell(map.required("tilewidth").smallInteger(1, INT16_MAX, 1),
             map.required("tileheight").smallInteger(1, INT16_MAX, 1))
{
    const JsonValue orientation = map.required("orientation");
    if (says(orientation, "staggered")) {
        m_layout = says(map["staggerindex"], "even") ? Layout::ZigzagEven : Layout::ZigzagOdd;
        m_staggersColumns = says(map["staggeraxis"], "x");
    } else if (!says(orientation, "isometric")) {
        orientation.refuse(Text::tr("a town is a staggered or an isometric map, and this one is %1")
                               .arg(quoted(orientation.text())));
    }
}

Cell MapGeometry::slotOf(Cell mapCell) const
{
    if (!m_staggersColumns)
        return mapCell;
    const std::int64_t pushedDown = (mapCell.x + (m_layout == Layout::ZigzagEven ? 1 : 0)) & 1;
    return {floorDivide(mapCell.x, 2), 2 * mapCell.y + pushedDown};
}

Rect MapGeometry::slotsOf(int width, int height) const
{
    return m_staggersColumns ? Rect{0, 0, (width - 1) / 2, std::int64_t{2} * height - 1}
                             : Rect{0, 0, width - 1, height - 1};
}

/// Converts an object's position to pixels from the top corner of the first cell.
QPointF MapGeometry::onScreen(QPointF position) const
{
    if (m_layout != Layout::Diamond)
        return position - QPointF(m_cell.width() / (m_layout == Layout::ZigzagEven ? 1 : 2), 0);
    // An isometric map measures along its two axes, both in heights of a cell.
    return {(position.x() - position.y()) / m_cell.height() * m_cell.width() / 2,
            (position.x() + position.y()) / 2};
}

Cell MapGeometry::slotOf(const JsonValue& object, const Tileset* tileset) const
{
    const QPointF position(numberIn(object["x"]), numberIn(object["y"]));
    QSizeF size(numberIn(object["width"]), numberIn(object["height"]));
    QPointF foot = onScreen(position + QPointF(size.width(), size.height()) / 2);
    if (tileset) {
        if (size.isEmpty())
            size = tileset->tileSize.isEmpty() ? m_cell : tileset->tileSize;
        // A picture has its cell's diamond in the middle of its bottom edge.
        const QPointF anchor = anchorIn(tileset->alignment, m_layout);
        foot = onScreen(position) + tileset->offset +
               QPointF((0.5 - anchor.x()) * size.width(),
                       (1 - anchor.y()) * size.height() - m_cell.height() / 2);
    }
    const double across = foot.x() / m_cell.width();
    const double down = foot.y() / m_cell.height();
    return toTile(m_layout,
                  {std::llround(std::floor(down + across)), std::llround(std::floor(down - across))})
        .slot();
}

} // namespace gridcade::tiled
