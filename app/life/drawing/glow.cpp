#include "app/life/drawing/glow.h"

namespace gridcade::app {
namespace {

constexpr std::uint8_t hottest = 255;
constexpr QRgb newborn = 0xFFE6FFF9;

/// A trail cools from violet through blue to the night.
QRgb trailColour(int heat)
{
    return qRgb(qRed(Glow::night) + 62 * heat * heat / (hottest * hottest),
                qGreen(Glow::night) + 24 * heat / hottest, qBlue(Glow::night) + 108 * heat / hottest);
}

QImage lightSprite(int side, QRgb colour)
{
    QImage sprite(side, side, QImage::Format_ARGB32_Premultiplied);
    sprite.fill(Qt::transparent);
    QPainter painter(&sprite);
    painter.setRenderHint(QPainter::Antialiasing);
    QLinearGradient shine(0, 0, side, side);
    shine.setColorAt(0, QColor(colour).lighter(125));
    shine.setColorAt(1, QColor(colour).darker(108));
    painter.setPen(Qt::NoPen);
    painter.setBrush(shine);
    const double gap = side < 6 ? 0 : std::max(0.5, side * 0.06);
    painter.drawRoundedRect(QRectF(1, 1, side - 1, side - 1).adjusted(gap, gap, -gap, -gap), side * 0.24,
                            side * 0.24);
    return sprite;
}

void copySprite(const QImage& sprite, QImage& layer, Cell corner)
{
    const std::ptrdiff_t side = sprite.width();
    const std::ptrdiff_t stride = layer.width();
    const auto* from = reinterpret_cast<const QRgb*>(sprite.constBits());
    QRgb* to = reinterpret_cast<QRgb*>(layer.bits()) + corner.y * stride + corner.x;
    for (std::ptrdiff_t row = 0; row < side; ++row)
        std::copy_n(from + row * side, side, to + row * stride);
}

Grid<std::uint8_t> shifted(const Grid<std::uint8_t>& old, Cell offset, int width, int height)
{
    Grid<std::uint8_t> moved(width, height);
    const Rect kept = Rect{0, 0, width - 1, height - 1}.intersected(
        {-offset.x, -offset.y, old.width() - 1 - offset.x, old.height() - 1 - offset.y});
    for (std::int64_t y = kept.top; !kept.isEmpty() && y <= kept.bottom; ++y)
        std::copy_n(&old[Cell{kept.left, y} + offset], kept.width(), &moved[{kept.left, y}]);
    return moved;
}

} // namespace

void Glow::paint(QPainter& painter, const Raster& raster, const Grid<std::uint8_t>& picture,
                 std::int64_t generation, const std::function<void()>& drawLines)
{
    followView(raster, picture);
    followGeneration(generation);
    m_lastPicture = picture;
    if (raster.pixels() < leastPixels) {
        paintSpecks(painter, raster, picture);
        return;
    }
    const QImage ground = groundUnder(picture);
    painter.save();
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawImage(raster.placeOf(ground.size()), ground);
    painter.restore();
    drawLines();
    paintLights(painter, raster, picture);
}

void Glow::followView(const Raster& raster, const Grid<std::uint8_t>& picture)
{
    const bool hasSameSize = m_heat.width() == picture.width() && m_heat.height() == picture.height();
    if (hasSameSize && raster.corner() == m_corner && raster.shift() == m_shift)
        return;
    for (Grid<std::uint8_t>* kept : {&m_heat, &m_lastPicture})
        *kept = shifted(raster.shift() == m_shift ? *kept : Grid<std::uint8_t>(), raster.corner() - m_corner,
                        picture.width(), picture.height());
    m_corner = raster.corner();
    m_shift = raster.shift();
}

void Glow::followGeneration(std::int64_t generation)
{
    if (generation == m_generation)
        return;
    m_hasPast = generation > m_generation;
    m_generation = generation;
    constexpr int keptOf256 = 226;
    std::ranges::transform(m_heat.values(), m_lastPicture.values(), &m_heat[{0, 0}],
                           [hasPast = m_hasPast](std::uint8_t heat, std::uint8_t wasAlive) {
                               const int next = std::max(wasAlive * hottest, heat * keptOf256 >> 8);
                               return static_cast<std::uint8_t>(hasPast ? next : 0);
                           });
}

void Glow::paintSpecks(QPainter& painter, const Raster& raster, const Grid<std::uint8_t>& picture) const
{
    QList<QRgb> colours;
    for (int heat = 0; heat < hottest; ++heat)
        colours << trailColour(heat);
    colours << light;
    // A soup would mislead the processor at every branch, so there is none here.
    Grid<std::uint8_t> tinted = picture;
    std::ranges::transform(picture.values(), m_heat.values(), &tinted[{0, 0}],
                           [](std::uint8_t state, std::uint8_t heat) {
                               return std::max<int>(state * hottest, std::min<int>(heat, hottest - 1));
                           });
    raster.paint(painter, std::move(tinted), colours);
}

QImage Glow::groundUnder(const Grid<std::uint8_t>& picture) const
{
    // Each live cell lights its own square most, and the eight round it a little.
    const int width = picture.width();
    Grid<std::uint8_t> halo(width + 2, picture.height() + 2);
    picture.forEach([&](Cell slot, std::uint8_t state) {
        if (state == 0)
            return;
        halo[slot + Cell{1, 1}] += 5;
        for (const Cell way : eightWays)
            halo[slot + Cell{1, 1} + way] += way.x != 0 && way.y != 0 ? 1 : 2;
    });
    std::array<QRgb, hottest + 1> trails{};
    for (int heat = 0; heat <= hottest; ++heat)
        trails[heat] = trailColour(heat);

    QImage ground(width, picture.height(), QImage::Format_RGB32);
    for (int y = 0; y < ground.height(); ++y) {
        auto* row = reinterpret_cast<QRgb*>(ground.scanLine(y));
        for (int x = 0; x < width; ++x) {
            const int lit = std::min<int>(halo[{x + 1, y + 1}], 11);
            row[x] =
                trails[picture[{x, y}] != 0 ? 0 : m_heat[{x, y}]] + (qRgb(lit, 8 * lit, 9 * lit) & RGB_MASK);
        }
    }
    return ground;
}

void Glow::paintLights(QPainter& painter, const Raster& raster, const Grid<std::uint8_t>& picture)
{
    const int side = raster.pixels();
    if (m_sprites.front().width() != side)
        m_sprites = {lightSprite(side, light), lightSprite(side, newborn)};
    // Drawing tens of thousands of sprites one by one takes several times as long as copying their rows.
    QImage lights(QSize(picture.width(), picture.height()) * side, QImage::Format_ARGB32_Premultiplied);
    lights.fill(Qt::transparent);
    picture.forEach([&](Cell slot, std::uint8_t state) {
        if (state != 0)
            copySprite(m_sprites[m_hasPast && m_heat[slot] < hottest ? 1 : 0], lights, slot * side);
    });
    painter.drawImage(raster.placeOf({}).topLeft(), lights);
}

} // namespace gridcade::app
