#include "app/lemonade/editing/scenario/result_strip.h"

#include <QPainter>

namespace gridcade::app {

ResultStrip::ResultStrip()
{
    setMinimumSize(120, 44);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void ResultStrip::showResults(std::vector<std::int64_t> results, const Scale& scale, const QString& summary)
{
    m_results = std::move(results);
    m_scale = scale;
    m_summary = summary;
    setAccessibleName(summary);
    update();
}

double ResultStrip::placeOf(std::int64_t result) const
{
    constexpr double margin = 10;
    const auto span = static_cast<double>(std::max<std::int64_t>(m_scale.most - m_scale.least, 1));
    return margin + (width() - 2 * margin) * static_cast<double>(result - m_scale.least) / span;
}

void ResultStrip::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    QFont small = font();
    small.setPointSizeF(8.5);
    painter.setFont(small);
    const QRectF track(0, 0, width(), height() - painter.fontMetrics().height());
    painter.setPen(Qt::NoPen);
    painter.setBrush(palette().window());
    painter.drawRoundedRect(track, 6, 6);
    painter.setPen(palette().placeholderText().color());
    painter.drawText(rect(), Qt::AlignBottom | Qt::AlignLeft, m_summary);
    if (m_scale.target) {
        painter.setPen(QPen(QColor(0xF2, 0xC2, 0x1B), 3, Qt::SolidLine, Qt::FlatCap));
        painter.drawLine(QLineF(placeOf(*m_scale.target), 0, placeOf(*m_scale.target), track.bottom()));
    }
    // The marks stand at several heights, so that equal results can be told apart.
    constexpr std::array heights{0.5, 0.25, 0.75, 0.37, 0.63};
    constexpr double radius = 3;
    for (std::size_t game = 0; game < m_results.size(); ++game) {
        const QPointF at(placeOf(m_results[game]), track.height() * heights[game % heights.size()]);
        if (m_results[game] >= m_scale.target.value_or(m_scale.least)) {
            painter.setPen(QPen(palette().window(), 0.5));
            painter.setBrush(palette().link());
            painter.drawEllipse(at, radius + 0.8, radius + 0.8);
        } else {
            painter.setPen(QPen(palette().placeholderText(), 1.4));
            painter.drawLine(at - QPointF(radius, radius), at + QPointF(radius, radius));
            painter.drawLine(at - QPointF(radius, -radius), at + QPointF(radius, -radius));
        }
    }
}

} // namespace gridcade::app
