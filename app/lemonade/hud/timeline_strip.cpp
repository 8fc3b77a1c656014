#include "app/lemonade/hud/timeline_strip.h"

#include "app/lemonade/words.h"
#include "app/ui/icons.h"
#include "app/ui/theme.h"
#include "app/ui/widgets.h"
#include "core/lemonade/people/cast.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace gridcade::app {

using namespace lemonade;

namespace {

constexpr int pinSide = 22;

int hourLabelHeight()
{
    return scaledToText(14);
}

QString pictureOfMark(const Mark& mark)
{
    if (mark.cast)
        return "town/" + portraitPathOf(*mark.cast);
    // These are in Mark::Kind's order.
    const QStringList symbols{"bell", "train", "order", "rosette", "tide", "moon", "heart"};
    return "town/symbols/" + symbols[static_cast<int>(mark.kind)];
}

QString wordsOfMark(const Mark& mark, const Scenario& scenario)
{
    const QString time = clockTime(mark.tick, scenario);
    const QString count = grouped(mark.count);
    switch (mark.kind) {
    case Mark::Kind::Rush:
        return Lemonade::tr("%1, at %2: about %3 %4 come out.")
            .arg(mark.name.isEmpty() ? Lemonade::tr("A rush") : mark.name, time, count,
                 pluralOf(mark.who.value_or(WalkerKind::Child)).toLower());
    case Mark::Kind::Train:
        return (mark.isLate ? Lemonade::tr("A late train is now due at %1, with about %2 people.")
                            : Lemonade::tr("The train at %1 brings about %2 people."))
            .arg(time, count);
    case Mark::Kind::Order: return Lemonade::tr("Your order of %2 cups is fetched at %1.").arg(time, count);
    case Mark::Kind::Contest: return Lemonade::tr("Three judges come to taste at %1.").arg(time);
    case Mark::Kind::Tide:
        return Lemonade::tr("The tide covers the shore from %1 to %2.")
            .arg(time, clockTime(mark.until, scenario));
    case Mark::Kind::Nightfall: return Lemonade::tr("Night falls at %1, and it turns cold.").arg(time);
    case Mark::Kind::Friend: break;
    }
    return Lemonade::tr("%2 usually comes by at about %1.")
        .arg(time, specOf(mark.cast.value_or(CastMember{})).name);
}

} // namespace

TimelineStrip::TimelineStrip()
{
    setAccessibleName(Lemonade::tr("Timeline"));
    setFixedHeight(40 + hourLabelHeight());
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
}

void TimelineStrip::showGame(const Game& game)
{
    const Business& business = game.business();
    m_atlas = game.sharedAtlas();
    const auto hours =
        game.survey(business.site()).passersByHour(business.service().noticeSteps, business.signs());
    std::ranges::transform(hours, m_crowd.begin(), &Passers::total);
    m_marks = game.timeline();
    m_now = game.day() ? std::optional(game.day()->ticks()) : std::nullopt;
    QStringList sentences;
    for (const Pin& pin : pins())
        sentences << pin.words;
    setAccessibleDescription(sentences.join(' '));
    update();
}

void TimelineStrip::showTimeOf(const Game& game)
{
    if (!game.day() || (m_now && xOf(*m_now) == xOf(game.day()->ticks())))
        return;
    m_now = game.day()->ticks();
    m_marks = game.timeline();
    update();
}

QRect TimelineStrip::plot() const
{
    return rect().adjusted(scaledToText(16), 3, -scaledToText(18), -hourLabelHeight());
}

int TimelineStrip::xOf(int tick) const
{
    return plot().left() + plot().width() * std::clamp(tick, 0, duskTick) / duskTick;
}

std::vector<TimelineStrip::Pin> TimelineStrip::pins() const
{
    std::vector<Pin> pins;
    const Scenario& scenario = m_atlas->scenario();
    // Pins that are due together stand side by side.
    int free = 0;
    for (const Mark& mark : m_marks) {
        const QRect box(std::max(free, xOf(mark.tick) - pinSide / 2), plot().top(), pinSide, pinSide);
        free = box.left() + pinSide;
        const bool isPast = m_now > std::max(mark.tick + ticksPerHour / 2, mark.until);
        pins.push_back({box, pictureOfMark(mark), wordsOfMark(mark, scenario), isPast, mark.isLate});
    }
    pins.push_back({{xOf(duskTick) - pinSide / 2 + 4, plot().top(), pinSide, pinSide},
                    "town/symbols/clock",
                    Lemonade::tr("Closing time is %1.").arg(clockTime(duskTick, scenario))});
    return pins;
}

QString TimelineStrip::toolTipAt(QPoint point) const
{
    if (!m_atlas)
        return {};
    QStringList lines;
    for (const Pin& pin : pins()) {
        if (pin.box.contains(point))
            lines << pin.words;
    }
    if (!lines.isEmpty())
        return lines.join('\n');
    const Scenario& scenario = m_atlas->scenario();
    if (m_now && std::abs(point.x() - xOf(*m_now)) <= 4)
        return Lemonade::tr("It is now %1.").arg(clockTime(*m_now, scenario));
    const int hour =
        std::clamp((point.x() - plot().left()) * hoursOpen / std::max(1, plot().width()), 0, hoursOpen - 1);
    return Lemonade::tr("People who usually pass here between %1 and %2: about %3.")
        .arg(clockTime(hour * ticksPerHour, scenario), clockTime((hour + 1) * ticksPerHour, scenario),
             grouped(m_crowd[hour]));
}

bool TimelineStrip::event(QEvent* event)
{
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    QToolTip::showText(help->globalPos(), plainToolTip(toolTipAt(help->pos())), this);
    return true;
}

void TimelineStrip::paintEvent(QPaintEvent* /*event*/)
{
    if (!m_atlas)
        return;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    QFont small = font();
    small.setPointSizeF(scaledToText(8));
    painter.setFont(small);
    for (const Mark& mark : m_marks) {
        const bool isTide = mark.kind == Mark::Kind::Tide;
        if (isTide || mark.kind == Mark::Kind::Nightfall)
            painter.fillRect(QRect(QPoint(xOf(mark.tick), plot().top()),
                                   QPoint(xOf(isTide ? mark.until : duskTick), plot().bottom())),
                             isTide ? QColor(70, 160, 230, 80) : QColor(90, 80, 190, 70));
    }
    paintHours(painter);
    if (m_now)
        paintNow(painter, *m_now);
    for (const Pin& pin : pins()) {
        painter.setOpacity(pin.isPast ? 0.35 : 1);
        painter.setPen(palette().color(QPalette::Mid));
        painter.setBrush(palette().base());
        painter.drawEllipse(pin.box.adjusted(-2, -2, 2, 2));
        artIcon(pin.picture).paint(&painter, pin.box);
        if (pin.isLate) {
            painter.setPen(palette().color(QPalette::Text));
            painter.drawText(pin.box.adjusted(-10, pinSide + 1, 10, hourLabelHeight()), Qt::AlignHCenter,
                             Lemonade::tr("late"));
        }
    }
}

void TimelineStrip::paintHours(QPainter& painter) const
{
    const QRect area = plot();
    const int busiest = std::max(1, std::ranges::max(m_crowd));
    painter.setPen(Qt::NoPen);
    for (int hour = 0; hour < hoursOpen; ++hour) {
        const int height = 2 + (area.height() - 6) * m_crowd[hour] / busiest;
        const int end = (hour + 1) * ticksPerHour;
        painter.setBrush(m_now >= end ? palette().color(QPalette::Mid) : QColor(0xF2, 0xC2, 0x1B, 170));
        painter.drawRoundedRect(QRect(QPoint(xOf(hour * ticksPerHour) + 1, area.bottom() - height),
                                      QPoint(xOf(end) - 2, area.bottom())),
                                3, 3);
    }
    painter.setPen(palette().color(QPalette::PlaceholderText));
    for (int hour = 0; hour <= hoursOpen; hour += 2) {
        const int tick = hour * ticksPerHour;
        painter.drawText(QRect(xOf(tick) - 50, area.bottom() + 1, 100, hourLabelHeight()), Qt::AlignCenter,
                         clockTime(tick, m_atlas->scenario()));
    }
}

void TimelineStrip::paintNow(QPainter& painter, int tick) const
{
    const double x = xOf(tick);
    const double foot = plot().bottom() + 1;
    painter.setPen(QPen(palette().link(), 2));
    painter.drawLine(QLineF(x, 1, x, foot));
    painter.setPen(Qt::NoPen);
    painter.setBrush(palette().link());
    painter.drawPolygon(QPolygonF({{x - 5, 0}, {x + 5, 0}, {x, 7}}));
}

} // namespace gridcade::app
