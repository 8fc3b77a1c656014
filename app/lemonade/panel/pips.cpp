#include "app/lemonade/panel/pips.h"

#include <QPainter>

namespace gridcade::app {

Pips::Pips(QIcon picture, int side) : m_picture(std::move(picture)), m_side(side)
{
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
}

void Pips::setRange(int from, int to, int count)
{
    m_from = from;
    m_to = to;
    if (std::exchange(m_count, count) != count)
        updateGeometry();
    update();
}

void Pips::showNumbers()
{
    m_numberHeight = 12;
    updateGeometry();
}

QSize Pips::sizeHint() const
{
    return {m_count * m_side, m_side + m_numberHeight};
}

void Pips::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    QFont small = font();
    small.setPixelSize(11);
    painter.setFont(small);
    const double step = std::min<double>(m_side, (width() - m_side) / std::max(1.0, m_count - 1.0));
    for (int number = 1; number <= m_count; ++number) {
        const int left = qRound(step * (number - 1));
        painter.setOpacity(number >= m_from && number <= m_to ? 1 : 0.18);
        m_picture.paint(&painter, {left, 0, m_side, m_side});
        if (m_numberHeight > 0)
            painter.drawText(QRect(left, m_side, m_side, m_numberHeight), Qt::AlignCenter,
                             QString::number(number));
    }
}

} // namespace gridcade::app
