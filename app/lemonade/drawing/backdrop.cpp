#include "app/lemonade/drawing/backdrop.h"

#include <QPainter>

namespace gridcade::app {
namespace {

/// Calls visit(pixel, index) for each pixel of the sprite inside `clip` that is not clear.
template <typename Visit>
void forEachPixel(const Standing& thing, const QRect& clip, int stride, const Visit& visit)
{
    const QImage sprite = thing.sprite.toImage();
    const QRect area = clip & thing.area();
    for (int y = area.top(); y <= area.bottom(); ++y) {
        const auto* row = reinterpret_cast<const QRgb*>(sprite.constScanLine(y - thing.topLeft.y()));
        for (int x = area.left(); x <= area.right(); ++x) {
            if (const QRgb pixel = row[x - thing.topLeft.x()]; pixel != 0)
                visit(pixel, y * stride + x);
        }
    }
}

/// Multiplies all four channels by share / 256.
QRgb scaled(QRgb pixel, std::uint32_t share)
{
    constexpr QRgb alternate = 0x00FF00FF;
    return ((pixel & alternate) * share >> 8 & alternate) | ((pixel >> 8 & alternate) * share & ~alternate);
}

QRgb litBy(QRgb pixel, QRgb light)
{
    if (qRed(pixel) >= 248 && qGreen(pixel) >= 190 && qBlue(pixel) <= 150)
        return pixel;
    const auto channel = [&](int shift) {
        return (pixel >> shift & 0xFF) * ((light >> shift & 0xFF) + 1) >> 8 << shift;
    };
    return (pixel & 0xFF000000) | channel(16) | channel(8) | channel(0);
}

std::array<QRgb, 256> lightTableFor(QRgb daylight)
{
    constexpr QRgb lamplight = qRgb(255, 236, 196);
    std::array<QRgb, 256> table{};
    for (int amount = 0; amount < std::ssize(table); ++amount) {
        const auto channel = [amount](int from, int to) {
            return from + std::max(to - from, 0) * amount / 255;
        };
        table[amount] =
            qRgb(channel(qRed(daylight), qRed(lamplight)), channel(qGreen(daylight), qGreen(lamplight)),
                 channel(qBlue(daylight), qBlue(lamplight)));
    }
    return table;
}

/// Returns how deep a pixel of the backdrop is for a boat.
std::int32_t depthFromTheWater(std::int32_t depth)
{
    return depth != groundLevel && depth < deckLevel / 2 ? depth - deckLevel : depth;
}

QRgb* pixelsOf(QImage& image)
{
    return reinterpret_cast<QRgb*>(image.bits());
}

/// Moves the values of a picture of this size, and leaves what they uncover as it was.
template <typename Value>
void scrollValues(Value* values, const QRect& whole, QPoint distance)
{
    const QRect kept = whole & whole.translated(distance);
    const std::ptrdiff_t width = whole.width();
    for (int row = 0; row < kept.height(); ++row) {
        const int y = distance.y() > 0 ? kept.bottom() - row : kept.top() + row;
        const std::ptrdiff_t to = y * width + kept.left();
        const std::ptrdiff_t from = to - distance.y() * width - distance.x();
        std::memmove(values + to, values + from, kept.width() * sizeof(Value));
    }
}

} // namespace

QRect Standing::area() const
{
    const QRect part(QPoint(std::max(firstColumn, 0), 0),
                     QPoint(std::min(lastColumn, sprite.width() - 1), sprite.height() - 1));
    return part.isValid() ? part.translated(topLeft) : QRect();
}

void Backdrop::scroll(QPoint distance)
{
    scrollValues(pixelsOf(m_picture), m_picture.rect(), distance);
    scrollValues(m_depths.data(), m_picture.rect(), distance);
    scrollValues(m_lamplight.data(), m_picture.rect(), distance);
    if (m_light)
        scrollValues(pixelsOf(m_lit), m_picture.rect(), distance);
}

void Backdrop::setPools(std::vector<LightPool> pools)
{
    if (pools != m_pools)
        forget();
    m_pools = std::move(pools);
}

void Backdrop::gatherLamplight(const QRect& area)
{
    const std::ptrdiff_t width = m_picture.width();
    for (int y = area.top(); y <= area.bottom(); ++y)
        std::fill_n(&m_lamplight[y * width + area.left()], area.width(), 0);
    for (const LightPool& pool : m_pools) {
        const QPoint middle = pool.middle + m_origin;
        const QPoint reach(pool.radius + 1, pool.radius * 3 / 4 + 1);
        const QRect part = area & QRect(middle - reach, middle + reach);
        for (int y = part.top(); y <= part.bottom(); ++y) {
            const double down = static_cast<double>(y - middle.y()) / reach.y();
            for (int x = part.left(); x <= part.right(); ++x) {
                const double across = static_cast<double>(x - middle.x()) / reach.x();
                const double near = std::max(0.0, 1 - across * across - down * down);
                std::uint8_t& amount = m_lamplight[y * width + x];
                amount += static_cast<std::uint8_t>((255 - amount) * near * near);
            }
        }
    }
}

void Backdrop::relight(const QRect& area)
{
    const std::ptrdiff_t width = m_picture.width();
    for (int y = area.top(); y <= area.bottom(); ++y) {
        const QRgb* row = reinterpret_cast<const QRgb*>(m_picture.constScanLine(y)) + area.left();
        std::transform(
            row, row + area.width(), &m_lamplight[y * width + area.left()],
            reinterpret_cast<QRgb*>(m_lit.scanLine(y)) + area.left(),
            [this](QRgb pixel, std::uint8_t amount) { return litBy(pixel, m_lightTable[amount]); });
    }
}

void Backdrop::update(QSize size, QPoint origin, const PaintGround& paintGround, const QRect& changed)
{
    const QPoint distance = origin - m_origin;
    m_origin = origin;
    QRegion stale(QRect({}, size));
    if (m_picture.size() == size) {
        stale -= m_picture.rect().translated(distance);
        stale += changed & m_picture.rect();
        if (!distance.isNull())
            scroll(distance);
    } else {
        m_picture = QImage(size, QImage::Format_RGB32);
        m_light.reset();
        m_frame = QImage(size, QImage::Format_RGB32);
        m_depths.resize(static_cast<std::size_t>(size.width()) * size.height());
        m_lamplight.resize(m_depths.size());
    }
    for (const QRect& area : stale) {
        for (std::ptrdiff_t y = area.top(); y <= area.bottom(); ++y)
            std::fill_n(&m_depths[y * size.width() + area.left()], area.width(), groundLevel);
        QPainter painter(&m_picture);
        painter.setClipRect(area);
        for (const Standing& thing : paintGround(painter, area)) {
            const QRect part = thing.area() & area;
            if (part.isEmpty())
                continue;
            painter.setOpacity(thing.opacity / 255.0);
            painter.drawPixmap(part.topLeft(), thing.sprite, part.translated(-thing.topLeft));
            // A shadow hides nobody.
            forEachPixel(thing, area, size.width(), [&](QRgb pixel, int index) {
                if (qAlpha(pixel) >= 128)
                    m_depths[index] = thing.depth;
            });
        }
        gatherLamplight(area);
        if (m_light)
            relight(area);
    }
}

const QImage& Backdrop::pictureIn(QRgb light)
{
    if (light == whiteLight) {
        m_light.reset();
        return m_picture;
    }
    if (m_light != light) {
        m_light = light;
        if (m_lit.size() != m_picture.size())
            m_lit = QImage(m_picture.size(), QImage::Format_RGB32);
        m_lightTable = lightTableFor(light);
        relight(m_picture.rect());
    }
    return m_lit;
}

const QImage& Backdrop::frameWith(const std::vector<Standing>& moving, QRgb light)
{
    QRgb* pixels = pixelsOf(m_frame);
    std::memcpy(pixels, pictureIn(light).constBits(), m_picture.sizeInBytes());
    for (const Standing& thing : moving) {
        // People are what the game is about, so they are never quite in the dark.
        const std::uint8_t least = thing.depth == groundLevel ? 0 : 90;
        forEachPixel(thing, m_frame.rect(), m_frame.width(), [&](QRgb pixel, int index) {
            if (thing.depth < (thing.isAfloat ? depthFromTheWater(m_depths[index]) : m_depths[index]))
                return;
            pixel = scaled(
                light == whiteLight ? pixel : litBy(pixel, m_lightTable[std::max(m_lamplight[index], least)]),
                thing.opacity + 1);
            pixels[index] = (pixel + scaled(pixels[index], 256 - qAlpha(pixel))) | 0xFF000000;
        });
    }
    return m_frame;
}

} // namespace gridcade::app
