#include "app/lemonade/hud/tip_arrow.h"

#include "app/lemonade/drawing/overlays.h"

#include <QPainter>

namespace gridcade::app {

void TipArrow::pointAt(std::optional<QPointF> place)
{
    m_place = place.value_or(QPointF());
    setVisible(place.has_value());
}

void TipArrow::paint(QPainter* painter, const QStyleOptionGraphicsItem* /*option*/, QWidget* /*widget*/)
{
    constexpr QPointF overHeads(0, -0.62);
    painter->setRenderHint(QPainter::Antialiasing);
    painter->translate(camera().toView(m_place + overHeads));
    painter->scale(camera().pixelRatio(), camera().pixelRatio());
    painter->setPen(QPen(overlayInk, 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter->setBrush(overlayYellow);
    painter->drawPolygon(
        QPolygonF({{0, 0}, {-15, -17}, {-6, -17}, {-6, -34}, {6, -34}, {6, -17}, {15, -17}}));
}

} // namespace gridcade::app
