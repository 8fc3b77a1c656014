#include "app/lemonade/drawing/edge_marker.h"

#include "app/lemonade/drawing/overlays.h"
#include "app/ui/canvas/art.h"

#include <QApplication>
#include <QCursor>
#include <QPainter>
#include <QtMath>

namespace gridcade::app {
namespace {

/// These are in logical pixels.
constexpr double markerHeight = 30;
constexpr double markerGap = 6;

/// Returns where a box of this size stands if it is pushed from the middle of the room to its border.
QRectF boxAtBorder(QSizeF size, const QRectF& room, double angle)
{
    const QPointF way(std::cos(angle), std::sin(angle));
    const QSizeF play = ((room.size() - size) / 2).expandedTo({0, 0});
    const double distance = std::min(play.width() / std::max(std::abs(way.x()), 1e-6),
                                     play.height() / std::max(std::abs(way.y()), 1e-6));
    QRectF box({}, size);
    box.moveCenter(room.center() + way * distance);
    return {box.topLeft().toPoint(), size};
}

} // namespace

EdgeMarker::EdgeMarker() : CanvasItem(Depth::Cursor)
{
    setObjectName("edgeMarker");
    setAcceptedMouseButtons(Qt::LeftButton);
    setCursor(Qt::PointingHandCursor);
}

void EdgeMarker::pointTo(const Sight& sight, const QRectF& room, const std::vector<QRectF>& taken)
{
    prepareGeometryChange();
    const bool looksTheSame = sight.text == m_sight.text && sight.symbols == m_sight.symbols &&
                              sight.isOwn == m_sight.isOwn && m_pixelRatio == camera().pixelRatio();
    m_sight = sight;
    m_pixelRatio = camera().pixelRatio();
    if (!looksTheSame)
        renderTag();

    constexpr int tries = 120;
    const QPointF way = camera().toView(sight.place) - room.center();
    const double gap = markerGap * m_pixelRatio;
    for (int attempt = 1; attempt <= tries; ++attempt) {
        const int stepsAside = attempt / 2 * (attempt % 2 == 0 ? 1 : -1);
        m_box = boxAtBorder(m_tag.size(), room, std::atan2(way.y(), way.x()) + 0.025 * stepsAside);
        const QRectF padded = m_box.adjusted(-gap, -gap, gap, gap);
        if (std::ranges::none_of(taken, [&](const QRectF& other) { return other.intersects(padded); }))
            break;
    }
}

void EdgeMarker::renderTag()
{
    constexpr double longest = 190;
    const double unit = m_pixelRatio;
    QFont font = QApplication::font();
    font.setPixelSize(qRound(13 * unit));
    font.setBold(true);
    const QFontMetricsF metrics(font);
    const QString text = metrics.elidedText(m_sight.text, Qt::ElideMiddle, longest * unit);
    const double symbols = 22 * static_cast<double>(m_sight.symbols.size());
    m_tag = QPixmap(qCeil(metrics.horizontalAdvance(text) + (markerHeight + symbols + 16) * unit),
                    qCeil(markerHeight * unit));
    m_tag.fill(Qt::transparent);

    QPainter painter(&m_tag);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(overlayInk, unit));
    painter.setBrush(m_sight.isOwn ? overlayYellow : QColor(Qt::white));
    const double radius = m_tag.height() / 2.0;
    painter.drawRoundedRect(QRectF(m_tag.rect()).adjusted(unit / 2, unit / 2, -unit / 2, -unit / 2), radius,
                            radius);
    painter.setBrush(overlayInk);
    painter.drawEllipse(QPointF(radius, radius), radius - 3.5 * unit, radius - 3.5 * unit);
    QRectF rest = QRectF(m_tag.rect()).adjusted((markerHeight + 2) * unit, 0, 0, 0);
    for (const QString& symbol : m_sight.symbols) {
        painter.drawPixmap(QPointF(rest.left(), 5 * unit).toPoint(),
                           renderArt("town/symbols/" + symbol, qRound(20 * unit)));
        rest.setLeft(rest.left() + 22 * unit);
    }
    painter.setFont(font);
    painter.drawText(rest.adjusted(2 * unit, 0, 0, 0), Qt::AlignVCenter, text);
}

QRectF EdgeMarker::boundingRect() const
{
    return m_box;
}

void EdgeMarker::paint(QPainter* painter, const QStyleOptionGraphicsItem* /*option*/, QWidget* /*widget*/)
{
    painter->drawPixmap(m_box.topLeft(), m_tag);
    const QPointF way = camera().toView(m_sight.place) - m_box.center();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->translate(m_box.topLeft() + QPointF(m_box.height(), m_box.height()) / 2);
    painter->rotate(qRadiansToDegrees(std::atan2(way.y(), way.x())));
    painter->scale(m_pixelRatio, m_pixelRatio);
    painter->setPen(QPen(Qt::white, 2.2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    for (const QPointF from : {QPointF(-6, 0), QPointF(1, -5), QPointF(1, 5)})
        painter->drawLine(from, QPointF(6, 0));
}

void EdgeMarker::mousePressEvent(QGraphicsSceneMouseEvent* /*event*/)
{
    Q_EMIT chosen();
}

} // namespace gridcade::app
