#include "app/lemonade/panel/chart.h"

#include "app/ui/theme.h"

#include <QPainter>
#include <cmath>
#include <map>

namespace gridcade::app {

Chart::Chart(const QString& name)
{
    setAccessibleName(name);
    setFixedHeight(scaledToText(136));
}

void Chart::setLines(std::vector<Line> lines)
{
    m_lines = std::move(lines);
    QStringList labels;
    for (const Line& line : m_lines)
        labels << line.label;
    setAccessibleDescription(labels.join(", "));
    update();
}

void Chart::paintEvent(QPaintEvent*)
{
    constexpr std::array<QRgb, 4> colours{0xE0961A, 0x3F8FC8, 0x2EA878, 0xC85FA8};
    const int textHeight = fontMetrics().height();
    int textWidth = 0;
    double least = INFINITY;
    double most = -INFINITY;
    std::multimap<double, std::size_t, std::greater<>> highestFirst;
    for (std::size_t i = 0; i < m_lines.size(); ++i) {
        textWidth = std::max(textWidth, fontMetrics().horizontalAdvance(m_lines[i].label));
        least = std::min(least, std::ranges::min(m_lines[i].values));
        most = std::max(most, std::ranges::max(m_lines[i].values));
        highestFirst.emplace(m_lines[i].values.back(), i);
    }
    const QRectF plot(4, textHeight / 2.0, width() - textWidth - 22, height() - 2 * textHeight);

    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QRectF axis(plot.left(), height() - textHeight, plot.width(), textHeight);
    painter.fillRect(QRectF(axis.topLeft(), QSizeF(axis.width(), 1)), palette().mid());
    painter.setPen(palette().placeholderText().color());
    painter.drawText(axis, Qt::AlignLeft, tr("Start"));
    painter.drawText(axis, Qt::AlignRight,
                     tr("Day %1").arg(m_lines.empty() ? 0 : m_lines.front().values.size() - 1));
    double labelY = plot.top() - textHeight;
    auto labelsBelow = static_cast<int>(m_lines.size());
    for (const auto& [last, index] : highestFirst) {
        const Line& line = m_lines[index];
        QPolygonF points;
        for (const double value : line.values) {
            const double along =
                static_cast<double>(points.size()) / static_cast<double>(line.values.size() - 1);
            points << QPointF(plot.left() + plot.width() * along,
                              plot.bottom() - plot.height() * (value - least) / std::max(most - least, 1.0));
        }
        // Labels keep their order and never overlap.
        --labelsBelow;
        labelY = std::min(std::max(points.last().y(), labelY + textHeight),
                          plot.bottom() - labelsBelow * textHeight);
        const QColor colour(colours[index % colours.size()]);
        painter.setPen(QPen(colour, 2.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.drawPolyline(points);
        painter.setPen(QPen(colour, 1));
        painter.drawLine(points.last(), QPointF(plot.right() + 13, labelY));
        painter.setPen(QPen(colour, 7, Qt::SolidLine, Qt::RoundCap));
        painter.drawPoint(points.last());
        painter.setPen(palette().text().color());
        painter.drawText(QRectF(plot.right() + 16, labelY - textHeight / 2.0, textWidth + 2, textHeight),
                         line.label);
    }
}

} // namespace gridcade::app
