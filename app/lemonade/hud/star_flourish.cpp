#include "app/lemonade/hud/star_flourish.h"

#include "app/lemonade/drawing/overlays.h"
#include "app/lemonade/words.h"
#include "app/ui/canvas/art.h"

#include <QPainter>

namespace gridcade::app {
namespace {

constexpr int starSide = 120;

} // namespace

StarFlourish::StarFlourish(const QFont& font) : CanvasItem(Depth::Minimap), m_font(font)
{
    hide();
    m_progress.setDuration(3200);
    m_progress.setStartValue(0.0);
    m_progress.setEndValue(1.0);
    connect(&m_progress, &QVariantAnimation::valueChanged, this, [this] { update(); });
    connect(&m_progress, &QVariantAnimation::finished, this, [this] {
        m_achievements.removeFirst();
        if (m_achievements.isEmpty())
            hide();
        else
            m_progress.start();
    });
}

void StarFlourish::celebrate(const QString& achievement, bool isStill)
{
    m_isStill = isStill;
    m_achievements << achievement;
    m_star = renderArt("town/symbols/star", qRound(starSide * camera().pixelRatio()));
    show();
    if (m_achievements.size() == 1)
        m_progress.start();
}

void StarFlourish::paint(QPainter* painter, const QStyleOptionGraphicsItem* /*option*/, QWidget* /*widget*/)
{
    constexpr double move = 0.15;
    const double progress = m_isStill ? 0.5 : m_progress.currentValue().toDouble();
    const double arrival = QEasingCurve(QEasingCurve::OutBack).valueForProgress(progress / move);
    const double departure = QEasingCurve(QEasingCurve::InCubic).valueForProgress(1 - (1 - progress) / move);
    const QSizeF view = camera().view().size();
    const double size = camera().pixelRatio() * arrival * (1 - 0.8 * departure);
    painter->setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter->translate(view.width() / 2, 110 * camera().pixelRatio() * (1 - departure));
    painter->scale(size, size);
    painter->drawPixmap(QRect(-starSide / 2, -starSide + 30, starSide, starSide), m_star);

    QFont font = m_font;
    font.setPixelSize(15);
    const double width = std::max(200.0, QFontMetricsF(font).horizontalAdvance(text()) + 36);
    const QRectF ribbon(-width / 2, 30, width, 58);
    painter->setOpacity(1 - departure);
    painter->setPen(QPen(overlayYellow, 2));
    painter->setBrush(overlayInk);
    painter->drawRoundedRect(ribbon, 12, 12);
    painter->setPen(Qt::white);
    painter->setFont(font);
    painter->drawText(ribbon.adjusted(0, 28, 0, -4), Qt::AlignCenter, text());
    font.setPixelSize(20);
    font.setBold(true);
    painter->setFont(font);
    painter->setPen(overlayYellow);
    painter->drawText(ribbon.adjusted(0, 4, 0, -26), Qt::AlignCenter, Lemonade::tr("You earned a star!"));
}

} // namespace gridcade::app
