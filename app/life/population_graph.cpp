#include "app/life/population_graph.h"

#include "app/life/life_screen.h"
#include "app/model/life/life_words.h"

#include <QCoreApplication>
#include <QMouseEvent>
#include <QPainter>
#include <cmath>
#include <map>

namespace gridcade::app {
namespace {

class PopulationGraph final : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(PopulationGraph)
public:
    explicit PopulationGraph(LifeScreen& screen)
        : m_screen(screen), m_playhead(screen.session().playhead()), m_timeline(m_playhead.timeline())
    {
        setAccessibleName(tr("Timeline"));
        setToolTip(tr("The population so far. Drag, or use the arrows, Home and End, to go back in time. "
                      "Triangles mark your edits."));
        setFocusPolicy(Qt::TabFocus);
        setCursor(Qt::SizeHorCursor);
        setFixedHeight(3 * fontMetrics().height());
        setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        connect(&screen.session(), &LifeSession::patternChanged, this, qOverload<>(&QWidget::update));
        // The handle stands at the goal before the pattern has got there.
        connect(&screen.session(), &LifeSession::runningChanged, this, qOverload<>(&QWidget::update));
    }

protected:
    void mousePressEvent(QMouseEvent* event) override { mouseMoveEvent(event); }

    void mouseMoveEvent(QMouseEvent* event) override
    {
        const double share = std::clamp((event->position().x() - plot().left()) / plot().width(), 0.0, 1.0);
        m_screen.sandbox().goTo(
            m_timeline.first() +
            std::min<std::int64_t>(std::llround(share * static_cast<double>(span())), span()));
    }

    /// With the focus, it takes the keys that any slider does.
    void keyPressEvent(QKeyEvent* event) override
    {
        const std::int64_t now = m_playhead.destination();
        const auto within = [&](std::int64_t by) { return now + std::min(by, m_timeline.last() - now); };
        const std::map<int, std::int64_t> places{{Qt::Key_Left, now - 1},
                                                 {Qt::Key_Right, within(1)},
                                                 {Qt::Key_PageUp, now - span() / 10},
                                                 {Qt::Key_PageDown, within(span() / 10)},
                                                 {Qt::Key_Home, m_timeline.first()},
                                                 {Qt::Key_End, m_timeline.last()}};
        if (const auto place = places.find(event->key()); place != places.end())
            m_screen.sandbox().goTo(place->second);
        else
            event->ignore();
    }

    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(hasFocus() ? QPen(palette().link(), 2) : Qt::NoPen);
        painter.setBrush(palette().base());
        painter.drawRoundedRect(QRectF(rect()).adjusted(1, 1, -1, -1), 7, 7);
        const double most = paintPopulations(painter);

        QFont small = font();
        small.setPointSizeF(font().pointSizeF() * 0.8);
        painter.setFont(small);
        painter.setPen(palette().placeholderText().color());
        const QRectF words = QRectF(rect()).adjusted(inset + 8, 2, -inset - 8, 0);
        if (span() == 0) {
            painter.drawText(words, Qt::AlignCenter, tr("Run the pattern, then drag here to go back"));
        } else {
            painter.drawText(words, Qt::AlignTop | Qt::AlignLeft,
                             tr("Population, up to %1").arg(shortened(most)));
            painter.drawText(words, Qt::AlignTop | Qt::AlignRight,
                             tr("%1 to %2").arg(shortened(m_timeline.first()), shortened(m_timeline.last())));
        }

        painter.setPen(Qt::NoPen);
        painter.setBrush(palette().link());
        for (const std::int64_t edit : m_timeline.edits()) {
            const QPointF foot(xOf(edit), height() - 1);
            painter.drawPolygon(
                QPolygonF{{foot + QPointF(-5, 0), foot + QPointF(5, 0), foot + QPointF(0, -8)}});
        }
        const double x = xOf(m_playhead.destination());
        painter.setBrush(QColor(0xF2, 0xC2, 0x1B));
        painter.drawRoundedRect(QRectF(x - 2, plot().top(), 4, plot().height() + 1), 2, 2);
        painter.drawEllipse(QPointF(x, plot().center().y()), 6, 6);
    }

private:
    static constexpr int inset = 9;

    std::int64_t span() const { return m_timeline.last() - m_timeline.first(); }
    QRectF plot() const { return QRectF(rect()).adjusted(inset, fontMetrics().height(), -inset, -4); }

    double xOf(std::int64_t generation) const
    {
        const double share = static_cast<double>(generation - m_timeline.first()) /
                             static_cast<double>(std::max<std::int64_t>(span(), 1));
        return plot().left() + plot().width() * std::min(share, 1.0);
    }

    /// Returns the highest population.
    double paintPopulations(QPainter& painter) const
    {
        const QRectF area = plot();
        double most = 0;
        for (const auto& sample : m_timeline.populations())
            most = std::max(most, sample.second);
        constexpr double widestSolidGap = 12;
        const QColor red(0xF2, 0x30, 0x30);
        QPolygonF line;
        const auto finishLine = [&] {
            painter.setPen(QPen(red, 1));
            painter.drawPolyline(line);
            painter.setPen(Qt::NoPen);
            painter.setBrush(QColor(red.red(), red.green(), red.blue(), 50));
            painter.drawPolygon(QPolygonF(line) << QPointF(line.last().x(), area.bottom())
                                                << QPointF(line.first().x(), area.bottom()));
        };
        std::int64_t before = m_timeline.first();
        for (const auto& [generation, population] : m_timeline.populations()) {
            const QPointF point(xOf(generation),
                                area.bottom() - area.height() * population / std::max(most, 1.0));
            // Nothing is known of the generations that a leap skipped, so the line is dotted there.
            if (generation - before > Playhead::mostTicksOwed && point.x() - xOf(before) > widestSolidGap) {
                finishLine();
                painter.setPen(QPen(red, 1, Qt::DotLine));
                painter.drawLine(line.last(), point);
                line.clear();
            }
            // A point for each pixel is enough, and keeps the graph quick to draw.
            if (line.isEmpty() || point.x() >= line.last().x() + 1.5 || generation == m_timeline.last())
                line << point;
            before = generation;
        }
        finishLine();
        return most;
    }

    LifeScreen& m_screen;
    const Playhead& m_playhead;
    const life::Timeline& m_timeline;
};

} // namespace

QWidget* makePopulationGraph(LifeScreen& screen)
{
    return new PopulationGraph(screen);
}

} // namespace gridcade::app
