#include "app/life/drawing/life_items.h"

#include <QFontMetricsF>
#include <QPainter>

namespace gridcade::app {
namespace {

constexpr QColor lemon(0xFF, 0xD9, 0x3B);
/// These two are in logical pixels.
constexpr double ringGap = 4;
constexpr double ringWidth = 1.5;

QColor ringColour(LifeColours colours)
{
    return colours == LifeColours::Paper ? lemon.darker(130) : lemon;
}

QRectF ringAround(const Rect& place, const Camera& camera)
{
    const double gap = ringGap * camera.pixelRatio();
    return camera.boundsOf(place).adjusted(-gap, -gap, gap, gap);
}

} // namespace

void RingsItem::setPlaces(std::vector<Rect> places)
{
    m_places = std::move(places);
    update();
}

void RingsItem::setColours(LifeColours colours)
{
    m_colours = colours;
    update();
}

void RingsItem::paint(QPainter* painter, const QStyleOptionGraphicsItem* /*option*/, QWidget* /*widget*/)
{
    // Thin and unsmoothed rings are much quicker to draw.
    constexpr std::size_t mostSmoothRings = 500;
    const bool isSmooth = m_places.size() <= mostSmoothRings;
    const double unit = camera().pixelRatio();
    painter->setRenderHint(QPainter::Antialiasing, isSmooth);
    painter->setPen(QPen(ringColour(m_colours), isSmooth ? ringWidth * unit : 1));
    for (const Rect& place : m_places) {
        if (const QRectF ring = ringAround(place, camera()); ring.intersects(camera().view()))
            painter->drawRoundedRect(ring, ringGap * unit, ringGap * unit);
    }
}

NameTagItem::NameTagItem() : CanvasItem(Depth::Labels)
{
    hide();
}

void NameTagItem::showFor(const Rect& place, const QString& name, const QFont& font)
{
    prepareGeometryChange();
    m_place = place;
    m_name = name;
    m_font = font;
    m_font.setBold(true);
    followCamera();
    show();
}

void NameTagItem::setColours(LifeColours colours)
{
    m_colours = colours;
    update();
}

void NameTagItem::followCamera()
{
    m_ring = ringAround(m_place, camera());
    if (m_name.isEmpty() || !m_ring.intersects(camera().view())) {
        m_ring = {};
        m_label = {};
        return;
    }
    const double unit = camera().pixelRatio();
    m_font.setPixelSize(qRound(14 * unit));
    const QSizeF size(QFontMetricsF(m_font).horizontalAdvance(m_name) + 16 * unit, 24 * unit);
    // The label stays in the view, and goes under the ring if there is no room above.
    const double left =
        std::min(m_ring.center().x() - size.width() / 2, camera().view().width() - size.width());
    const double above = m_ring.top() - size.height() - 4 * unit;
    m_label = QRectF(QPointF(std::max(0.0, left), above >= 0 ? above : m_ring.bottom() + 4 * unit), size);
}

QRectF NameTagItem::boundingRect() const
{
    const double rim = ringWidth * camera().pixelRatio();
    return (m_ring | m_label).adjusted(-rim, -rim, rim, rim);
}

void NameTagItem::paint(QPainter* painter, const QStyleOptionGraphicsItem* /*option*/, QWidget* /*widget*/)
{
    if (m_ring.isEmpty())
        return;
    const double unit = camera().pixelRatio();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen(QPen(ringColour(m_colours), ringWidth * unit));
    painter->drawRoundedRect(m_ring, ringGap * unit, ringGap * unit);
    painter->setBrush(lemon);
    painter->drawRoundedRect(m_label, 6 * unit, 6 * unit);
    painter->setFont(m_font);
    painter->setPen(QColor(0x2B, 0x25, 0x10));
    painter->drawText(m_label, Qt::AlignCenter, m_name);
}

} // namespace gridcade::app
