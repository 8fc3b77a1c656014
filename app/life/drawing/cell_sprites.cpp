#include "app/life/drawing/cell_sprites.h"

#include "app/ui/canvas/hexagon_shapes.h"

#include <QtMath>

namespace gridcade::app {
namespace {

QImage iconImage(const life::StateIcons& icons, int state, QRgb tint)
{
    const auto& pixels = icons.icons[std::min<std::size_t>(state, icons.icons.size()) - 1];
    QImage icon(icons.side, icons.side, QImage::Format_ARGB32);
    for (int i = 0; i < std::ssize(pixels); ++i) {
        const QRgb own = (pixels[i] & RGB_MASK) == 0 ? 0 : pixels[i];
        icon.setPixel(i % icons.side, i / icons.side,
                      icons.areGrey ? qRgba(qRed(tint), qGreen(tint), qBlue(tint), qRed(own)) : own);
    }
    return icon;
}

} // namespace

QImage cellSprite(const life::Rule& rule, int state, QRgb colour, int side)
{
    const int overhang = rule.isHexagonal() ? qCeil(hexagonTip * side) : 0;
    QImage sprite(side, side + 2 * overhang, QImage::Format_ARGB32_Premultiplied);
    sprite.fill(Qt::transparent);
    QPainter painter(&sprite);
    painter.setRenderHint(QPainter::Antialiasing);
    const life::StateIcons& icons = life::looksOf(rule).icons;
    // The icons of a hexagonal rule are drawn for Golly's upright grid, and would not fit.
    if (rule.isHexagonal()) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(QColor(colour));
        const double gap = side / 32.0 + 0.25;
        painter.drawPolygon(hexagonAt({gap, overhang + gap}, side - 2 * gap));
    } else {
        painter.drawImage(0, overhang,
                          iconImage(icons, state, colour)
                              .scaled(side, side, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
    }
    return sprite;
}

bool CellSprites::suit(const life::Rule& rule, int pixels)
{
    constexpr int leastPixels = 8;
    return pixels >= leastPixels && (rule.isHexagonal() || !life::looksOf(rule).icons.icons.empty());
}

void CellSprites::paint(QPainter& painter, const Camera& camera, const Raster& raster,
                        const Grid<std::uint8_t>& picture, const life::Rule& rule, const QList<QRgb>& colours)
{
    if (m_side != raster.pixels() || m_colours != colours || m_rule != rule) {
        m_side = raster.pixels();
        m_colours = colours;
        m_rule = rule;
        m_sprites.assign(life::mostStates, {});
    }
    picture.forEach([&](Cell at, std::uint8_t state) {
        if (state == 0)
            return;
        QImage& sprite = m_sprites[state];
        if (sprite.isNull())
            sprite = cellSprite(rule, state, colours.value(state), m_side);
        painter.drawImage(camera.toView(life::cornerOf(raster.corner() + at, 0)).toPoint() -
                              QPoint(0, (sprite.height() - m_side) / 2),
                          sprite);
    });
}

QBrush hexagonLines(const Camera& camera, QColor colour)
{
    const int side = qRound(camera.scale());
    QImage tile(side, 2 * side, QImage::Format_ARGB32_Premultiplied);
    tile.fill(Qt::transparent);
    QPainter painter(&tile);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(colour, camera.pixelRatio()));
    for (const QPointF corner : {QPointF(0, 0), QPointF(-0.5, 1), QPointF(0.5, 1), QPointF(0, 2)})
        painter.drawPolygon(hexagonAt(corner * side, side));
    painter.end();
    QBrush brush(tile);
    const QPoint origin = camera.toView(camera.cellAt({0, 0})).toPoint();
    brush.setTransform(QTransform::fromTranslate(origin.x(), origin.y()));
    return brush;
}

} // namespace gridcade::app
