#include "app/life/drawing/raster.h"

#include <QScopeGuard>
#include <cmath>

namespace gridcade::app {
namespace {

/// Returns how bright a speck's rim is at this offset from it.
double rimAt(int x, int y, int radius)
{
    const int distanceSquared = x * x + y * y;
    if (distanceSquared < radius * radius)
        return 1;
    return distanceSquared == radius * radius ? 0.6 : 0.25;
}

/// Returns the shear that lays an upright picture over slanted rows. `top` is where its first row is in the
/// view.
QTransform slantFrom(const Camera& camera, double top)
{
    const double slant = camera.limits().slant;
    return {1, 0, -slant, 1, slant * (top + camera.scale() / 2), 0};
}

} // namespace

Raster::Raster(const Camera& camera)
    : m_camera(camera), m_shift(std::max(0, -std::ilogb(camera.scale()))),
      m_pixels(std::max(1, static_cast<int>(camera.scale()))),
      m_corner(life::squareOf(camera.cellAt({0, 0}), m_shift))
{
}

Grid<std::uint8_t> Raster::of(const life::Cells& cells) const
{
    // A QImage's rows are whole words.
    const int rows = m_camera.view().height() / m_pixels + 3;
    const int slanted = qRound(m_camera.limits().slant * rows);
    Grid<std::uint8_t> picture((m_camera.view().width() / m_pixels + slanted + 6) & ~3, rows);
    cells.draw(picture, m_corner, m_shift);
    return picture;
}

QRect Raster::placeOf(QSize size) const
{
    return {m_camera.toView(life::cornerOf(m_corner, m_shift)).toPoint(), size * m_pixels};
}

void Raster::paint(QPainter& painter, Grid<std::uint8_t> picture, const QList<QRgb>& colours,
                   bool hasRim) const
{
    QImage indexed(&picture[{0, 0}], picture.width(), picture.height(), QImage::Format_Indexed8);
    indexed.setColorTable(colours);
    const bool isOpaque = qAlpha(colours.front()) == 255;
    const QImage image =
        indexed.convertToFormat(isOpaque ? QImage::Format_RGB32 : QImage::Format_ARGB32_Premultiplied);
    const QRect place = placeOf(image.size());
    painter.save();
    const auto restore = qScopeGuard([&] { painter.restore(); });
    painter.setTransform(slantFrom(m_camera, place.top()), true);
    painter.drawImage(place, image);
    const int rim = qRound(m_camera.pixelRatio());
    const auto& states = picture.values();
    if (!hasRim || m_pixels >= 2 * rim || std::ranges::count(states, 0) < std::ssize(states) * 9 / 10)
        return;
    painter.setCompositionMode(QPainter::CompositionMode_Lighten);
    for (int y = -rim; y <= rim; ++y) {
        for (int x = -rim; x <= rim; ++x) {
            painter.setOpacity(rimAt(x, y, rim));
            painter.drawImage(place.translated(x, y), image);
        }
    }
}

} // namespace gridcade::app
