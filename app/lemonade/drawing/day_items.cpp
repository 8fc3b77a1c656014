#include "app/lemonade/drawing/day_items.h"

#include "app/lemonade/drawing/overlays.h"
#include "app/lemonade/drawing/projection.h"
#include "app/lemonade/people_words.h"

#include <QPainter>

namespace gridcade::app {

using namespace lemonade;

BubbleItem::BubbleItem() : CanvasItem(Depth::Pieces)
{
    setObjectName("bubble");
    setAcceptedMouseButtons(Qt::LeftButton);
}

void BubbleItem::setBubble(Bubble bubble)
{
    prepareGeometryChange();
    m_bubble = std::move(bubble);
}

void BubbleItem::paint(QPainter* painter, const QStyleOptionGraphicsItem* /*option*/, QWidget* /*widget*/)
{
    painter->drawPixmap(m_bubble.topLeft, m_bubble.picture);
}

void BubbleItem::mousePressEvent(QGraphicsSceneMouseEvent* /*event*/)
{
    if (m_bubble.walker != Event::nobody)
        Q_EMIT chosen(m_bubble.walker);
}

StandEffectsItem::StandEffectsItem(Effects& effects) : CanvasItem(Depth::Effects), m_effects(effects)
{
    hide();
}

void StandEffectsItem::setDay(const Day* day, double fraction)
{
    m_day = day;
    m_fraction = fraction;
    setVisible(day != nullptr);
}

void StandEffectsItem::paint(QPainter* painter, const QStyleOptionGraphicsItem* /*option*/,
                             QWidget* /*widget*/)
{
    m_effects.paintOverStreet(*painter, camera(), *m_day, m_fraction);
}

StandBoardsItem::StandBoardsItem(StandBoards& boards, const Dressing& dressing)
    : CanvasItem(Depth::Markings), m_boards(boards), m_dressing(dressing)
{
    // This lifts the boards over the names of streets.
    setZValue(zValue() + 0.5);
}

void StandBoardsItem::paint(QPainter* painter, const QStyleOptionGraphicsItem* /*option*/,
                            QWidget* /*widget*/)
{
    if (m_day)
        m_boards.paintDay(*painter, camera(), *m_day);
    else
        m_boards.paintMorning(*painter, camera(), m_dressing);
}

WalkerRoute::WalkerRoute() : CanvasItem(Depth::Labels)
{
    hide();
}

void WalkerRoute::showWalker(const Walker& walker, const Day& day, double fraction)
{
    m_way.clear();
    if (walker.isCustomer())
        m_way << projectCorner(centreOfSpot(day.field(walker.vendor).counter())) / unitsPerTile;
    for (const Point point : walker.motion.path)
        m_way << projectCorner(point) / unitsPerTile;
    m_way << projectMotion(walker.motion, fraction);
}

void WalkerRoute::paint(QPainter* painter, const QStyleOptionGraphicsItem* /*option*/, QWidget* /*widget*/)
{
    QPolygonF way;
    for (const QPointF point : m_way)
        way << camera().toView(point);
    paintWay(*painter, camera(), way, overlayYellow, Qt::DashLine);
}

WalkerCard::WalkerCard(const QFont& font) : CanvasItem(Depth::Selection), m_font(font)
{
    setObjectName("walkerCard");
    hide();
}

void WalkerCard::showWalker(const Walker& walker, const Day& day, double fraction)
{
    prepareGeometryChange();
    m_name = introduce(walker, day);
    m_errand = errandOf(walker, day.town());
    m_thoughts = thoughtsOf(walker, day);
    m_feet = projectMotion(walker.motion, fraction);
    m_stand = projectCentre(day.field().stand());
    followCamera();
}

QFont WalkerCard::boldFont() const
{
    QFont bold = m_font;
    bold.setBold(true);
    return bold;
}

QPointF WalkerCard::head() const
{
    return camera().toView(m_feet) - QPointF(0, camera().scale() * 0.42);
}

void WalkerCard::followCamera()
{
    const double unit = camera().pixelRatio();
    const QRect view = camera().view();
    m_font.setPixelSize(qRound(14 * unit));
    // Someone of the cast may have a lot to say.
    const QSize thoughts =
        QFontMetrics(m_font).boundingRect(0, 0, qRound(340 * unit), 0, Qt::TextWordWrap, m_thoughts).size();
    const int textWidth = std::max({QFontMetrics(boldFont()).horizontalAdvance(m_name),
                                    QFontMetrics(m_font).horizontalAdvance(m_errand), thoughts.width()});
    const QSizeF size(textWidth + 22 * unit, 52 * unit + thoughts.height());
    QPointF wanted =
        camera().toView(m_feet) - QPointF(size.width() / 2, camera().scale() * 0.45 + size.height());

    // The card keeps clear of the stand and the line, on whichever side has more room.
    const QRectF busy(camera().toView(m_stand - QPointF(1, 1.5)), QSizeF(2, 2.1) * camera().scale());
    if (busy.intersects({wanted, size}))
        wanted.setX(busy.center().x() > view.center().x() ? busy.left() - size.width() : busy.right());
    m_box = QRectF(QPointF(std::max(0.0, std::min(wanted.x(), view.width() - size.width())),
                           std::max(0.0, std::min(wanted.y(), view.height() - size.height()))),
                   size);
}

QRectF WalkerCard::boundingRect() const
{
    const double pen = camera().pixelRatio();
    return (m_box | QRectF(head(), QSizeF(1, 1))).adjusted(-pen, -pen, pen, pen);
}

void WalkerCard::paint(QPainter* painter, const QStyleOptionGraphicsItem* /*option*/, QWidget* /*widget*/)
{
    const double unit = camera().pixelRatio();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen(QPen(overlayInk, unit));
    painter->drawLine(head(), m_box.center());
    painter->setBrush(Qt::white);
    painter->drawRoundedRect(m_box, 8 * unit, 8 * unit);

    const QRectF lines = m_box.adjusted(10 * unit, 6 * unit, -10 * unit, -6 * unit);
    painter->setFont(boldFont());
    painter->drawText(lines, Qt::AlignHCenter | Qt::AlignTop, m_name);
    painter->setFont(m_font);
    painter->drawText(lines, Qt::AlignHCenter | Qt::AlignBottom | Qt::TextWordWrap, m_thoughts);
    painter->setPen(QColor(0x62, 0x68, 0x7A));
    painter->drawText(lines.adjusted(0, 19 * unit, 0, 0), Qt::AlignHCenter | Qt::AlignTop, m_errand);
}

} // namespace gridcade::app
