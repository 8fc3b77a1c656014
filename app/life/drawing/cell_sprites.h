#pragma once

#include "app/life/drawing/raster.h"
#include "core/life/rules/rule.h"

namespace gridcade::app {

/// Draws one cell, with equal margins above and below it for a hexagon's points.
QImage cellSprite(const life::Rule& rule, int state, QRgb colour, int side);

/// Draws each cell as a hexagon or as its rule's icon.
class CellSprites {
public:
    /// Returns whether the rule has such shapes, and the cells are large enough to show them.
    static bool suit(const life::Rule& rule, int pixels);

    void paint(QPainter& painter, const Camera& camera, const Raster& raster,
               const Grid<std::uint8_t>& picture, const life::Rule& rule, const QList<QRgb>& colours);

private:
    life::Rule m_rule;
    QList<QRgb> m_colours;
    int m_side = 0;
    /// A state's sprite is made when it is first seen.
    std::vector<QImage> m_sprites;
};

/// Returns a brush that draws the edges of the hexagons in view.
QBrush hexagonLines(const Camera& camera, QColor colour);

} // namespace gridcade::app
