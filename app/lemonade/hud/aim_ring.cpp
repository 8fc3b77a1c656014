#include "app/lemonade/hud/aim_ring.h"

#include "app/lemonade/drawing/overlays.h"
#include "app/lemonade/drawing/projection.h"
#include "app/lemonade/words.h"
#include "core/lemonade/day/calls.h"

#include <QPainter>
#include <numbers>

namespace gridcade::app {

using namespace lemonade;

AimRing::AimRing(const QFont& font) : CanvasItem(Depth::Cursor), m_font(font)
{
    hide();
}

void AimRing::showAim(Cell aim, const AimWords& words, const Day& day, double fraction)
{
    m_middle = projectCentre(aim);
    m_radius = callRadius / std::numbers::sqrt2 / unitsPerTile;
    m_words = words;
    m_listeners.clear();
    m_others.clear();
    const Stall& stall = day.street().own();
    const bool carries = isInEarshot(aim, stall);
    for (const Walker& walker : day.walkers()) {
        const bool isInside = carries && isWithinCall(walker.motion.position, aim);
        if (isInside && (wouldHearCall(walker, stall) || waitsToBeCalled(walker, day)))
            m_listeners.push_back(projectMotion(walker.motion, fraction));
        else if (couldBeCalled(walker, stall))
            m_others.push_back(projectMotion(walker.motion, fraction));
    }
    show();
    update();
}

void AimRing::showCutter(const Walker& cutter, double fraction)
{
    m_middle = projectMotion(cutter.motion, fraction);
    m_radius = 0.2;
    m_words = {AimWords::Tone::Fair, Lemonade::tr("Send them to the back")};
    m_listeners.clear();
    m_others.clear();
    show();
    update();
}

void AimRing::paint(QPainter* painter, const QStyleOptionGraphicsItem* /*option*/, QWidget* /*widget*/)
{
    // These are in Tone's order.
    constexpr std::array colours{QColor(0xD5, 0xD9, 0xE2), QColor(0xFF, 0xFF, 0xFF), overlayYellow,
                                 QColor(0x8F, 0xEE, 0x7E)};
    const QColor colour = colours[rowOf(m_words.tone)];
    const bool isRefused = m_words.tone == AimWords::Tone::Refused;
    const double unit = camera().pixelRatio();
    const double radius = camera().scale() * m_radius;
    const QRectF ring(camera().toView(m_middle) - QPointF(radius, radius / 2), QSizeF(2 * radius, radius));
    const QColor shadow(overlayInk.red(), overlayInk.green(), overlayInk.blue(), 110);

    painter->setRenderHint(QPainter::Antialiasing);
    painter->setBrush(QColor(colour.red(), colour.green(), colour.blue(), isRefused ? 0 : 36));
    painter->setPen(QPen(shadow, 5 * unit));
    painter->drawEllipse(ring);
    painter->setBrush(Qt::NoBrush);
    painter->setPen(QPen(colour, 2.5 * unit, isRefused ? Qt::DashLine : Qt::SolidLine));
    painter->drawEllipse(ring);

    // Only the front of a mark is drawn, so that it seems to lie behind the legs.
    const auto mark = [&](const std::vector<QPointF>& people, const QPen& pen) {
        constexpr int degree = 16;
        const double size = camera().scale() / 9;
        painter->setPen(pen);
        for (const QPointF feet : people) {
            const QRectF box(camera().toView(feet) - QPointF(size, size / 2), QSizeF(2 * size, size));
            if (box.intersects(camera().view()))
                painter->drawArc(box, 130 * degree, 280 * degree);
        }
    };
    mark(m_others, QPen(QColor(255, 255, 255, 210), 1.5 * unit));
    mark(m_listeners, QPen(overlayInk, 5 * unit, Qt::SolidLine, Qt::RoundCap));
    mark(m_listeners, QPen(overlayYellow, 3 * unit, Qt::SolidLine, Qt::RoundCap));
    paintWords(*painter, ring, colour);
}

void AimRing::paintWords(QPainter& painter, const QRectF& ring, const QColor& colour) const
{
    const double unit = camera().pixelRatio();
    QFont plain = m_font;
    plain.setPixelSize(qRound(12 * unit));
    QFont bold = m_font;
    bold.setPixelSize(qRound(14 * unit));
    bold.setBold(true);
    const double width = std::max(QFontMetricsF(bold).horizontalAdvance(m_words.text),
                                  QFontMetricsF(plain).horizontalAdvance(m_words.note));
    QRectF box(0, 0, width + 20 * unit, (m_words.note.isEmpty() ? 26 : 42) * unit);
    // The words go under the ring, since heads and bubbles are above it.
    const QRectF room = camera().view();
    const bool fitsBelow = ring.bottom() + box.height() + 50 * unit < room.bottom();
    box.moveCenter(ring.center());
    box.moveTop(fitsBelow ? ring.bottom() - 8 * unit : ring.top() - box.height() - 8 * unit);
    box.moveTop(std::max(4 * unit, std::min(box.top(), room.bottom() - box.height() - 4 * unit)));
    box.moveLeft(std::max(4 * unit, std::min(box.left(), room.right() - box.width() - 4 * unit)));

    painter.setPen(QPen(colour, 1.5 * unit));
    painter.setBrush(overlayInk);
    painter.drawRoundedRect(box, 9 * unit, 9 * unit);
    painter.setFont(bold);
    painter.drawText(QRectF(box.topLeft(), QSizeF(box.width(), 26 * unit)), Qt::AlignCenter, m_words.text);
    painter.setPen(Qt::white);
    painter.setFont(plain);
    painter.drawText(box.adjusted(0, 21 * unit, 0, -3 * unit), Qt::AlignCenter, m_words.note);
}

} // namespace gridcade::app
