#include "app/lemonade/editing/scenario/calendar_view.h"

#include "app/lemonade/editing/scenario/scenario_words.h"
#include "app/lemonade/words.h"
#include "app/ui/widgets.h"
#include "core/lemonade/day/moments.h"

#include <QGuiApplication>
#include <QHeaderView>
#include <QPainter>
#include <QStyledItemDelegate>

namespace gridcade::app {

using namespace lemonade;

namespace {

constexpr int daysInWeek = 7;
enum CalendarRole : std::uint16_t { DayRole = Qt::UserRole, SymbolsRole, IsOverRole };

ScenarioOptions pinsOn(const CalendarDay& day)
{
    ScenarioOptions pins;
    if (day.weather)
        pins.push_back({describe(*day.weather), symbolOf(*day.weather)});
    if (day.event)
        pins.push_back({day.event->name.isEmpty() ? CalendarView::tr("An event") : day.event->name, "event"});
    if (!day.moments.empty()) {
        QStringList names;
        for (const PinnedMoment& pinned : day.moments)
            names << specOf(pinned.moment).name;
        pins.push_back({QLocale().createSeparatedList(names), "question"});
    }
    if (day.order)
        pins.push_back({CalendarView::tr("An order"), "order"});
    if (day.contestHour)
        pins.push_back({CalendarView::tr("A contest"), "rosette"});
    if (!day.lessons.empty())
        pins.push_back({CalendarView::tr("A lesson"), "notebook"});
    if (!day.message.isEmpty())
        pins.push_back({CalendarView::tr("A message"), "paper"});
    return pins;
}

void describeDay(QTableWidgetItem& item, int day, const Scenario& scenario)
{
    const bool isOver = scenario.days > 0 && day > scenario.days;
    QStringList lines{
        (isOver ? CalendarView::tr("Day %1, after the last day") : CalendarView::tr("Day %1")).arg(day)};
    QStringList symbols;
    for (const ScenarioForm::Option& pin : pinsOn(scenario.programme.pinnedTo(day))) {
        lines << pin.text;
        symbols << pin.symbol;
    }
    item.setData(DayRole, day);
    item.setData(SymbolsRole, symbols);
    item.setData(IsOverRole, isOver);
    item.setData(Qt::AccessibleTextRole, lines.join('\n'));
    item.setToolTip(plainToolTip(lines.join('\n')));
}

/// The day after the last is there for lessons that the town never teaches. A town without end shows a week
/// past its last pin.
int daysToShow(const Scenario& scenario)
{
    const std::vector<CalendarDay>& calendar = scenario.programme.calendar;
    const int lastPin = calendar.empty() ? 0 : calendar.back().day;
    return scenario.days > 0 ? std::max(std::min(scenario.days + 1, mostDays), lastPin)
                             : std::clamp(lastPin + daysInWeek, 3 * daysInWeek, mostDays);
}

class CalendarDayPainter final : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const int day = index.data(DayRole).toInt();
        if (day == 0)
            return;
        // The view's own palette has no base colour, since its background is clear.
        const QPalette palette = QGuiApplication::palette();
        const bool isChosen = option.state.testFlag(QStyle::State_Selected);
        const bool isOver = index.data(IsOverRole).toBool();
        const QRect box = option.rect.adjusted(3, 3, -3, -3);
        const QColor rim =
            option.state.testFlag(QStyle::State_HasFocus) ? palette.link().color() : palette.text().color();
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(isChosen ? QPen(rim, 2)
                                 : QPen(palette.mid(), 1, isOver ? Qt::DashLine : Qt::SolidLine));
        painter->setBrush(isChosen ? palette.highlight() : isOver ? QBrush() : palette.base());
        painter->drawRoundedRect(box, 8, 8);
        QFont font = option.font;
        font.setBold(true);
        font.setStrikeOut(isOver);
        painter->setFont(font);
        painter->setPen(palette.text().color());
        painter->drawText(box.adjusted(7, 4, 0, 0), QString::number(day));
        paintSymbols(*painter, box.adjusted(4, option.fontMetrics.height() + 6, -4, -3),
                     index.data(SymbolsRole).toStringList());
        painter->restore();
    }

private:
    static void paintSymbols(QPainter& painter, const QRect& room, const QStringList& symbols)
    {
        const int across = symbols.size() > 4 ? 3 : 2;
        const int side = std::min(room.width(), room.height()) / across;
        for (int index = 0; index < symbols.size(); ++index) {
            const QPoint corner = room.topLeft() + QPoint(index % across, index / across) * side;
            painter.drawPixmap(corner,
                               scenarioSymbol(symbols[index])
                                   .pixmap(QSize(side - 2, side - 2), painter.device()->devicePixelRatioF()));
        }
    }
};

} // namespace

CalendarView::CalendarView() : QTableWidget(0, daysInWeek)
{
    setAccessibleName(tr("Calendar"));
    QStringList weekdays;
    for (int day = 1; day <= daysInWeek; ++day)
        weekdays << QLocale().dayName(day, QLocale::ShortFormat);
    setHorizontalHeaderLabels(weekdays);
    horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    horizontalHeader()->setSectionsClickable(false);
    horizontalHeader()->setHighlightSections(false);
    verticalHeader()->hide();
    verticalHeader()->setDefaultSectionSize(104);
    setStyleSheet("QTableView, QHeaderView, QHeaderView::section { background: transparent; border: none; }");
    setShowGrid(false);
    setTabKeyNavigation(false);
    setEditTriggers(NoEditTriggers);
    setSelectionMode(SingleSelection);
    setItemDelegate(new CalendarDayPainter(this));
    connect(this, &QTableWidget::currentItemChanged, this, [this](const QTableWidgetItem* chosen) {
        if (const int day = chosen ? chosen->data(DayRole).toInt() : 0; day > 0) {
            m_day = day;
            Q_EMIT dayChosen();
        }
    });
}

void CalendarView::showScenario(const Scenario& scenario)
{
    const QSignalBlocker blocker(this);
    m_blanks = scenario.weekday - 1;
    m_daysShown = daysToShow(scenario);
    m_day = std::min(m_day, m_daysShown);
    setRowCount((m_blanks + m_daysShown + daysInWeek - 1) / daysInWeek);
    for (int cell = 0; cell < rowCount() * daysInWeek; ++cell) {
        if (!item(cell / daysInWeek, cell % daysInWeek))
            setItem(cell / daysInWeek, cell % daysInWeek, new QTableWidgetItem);
        QTableWidgetItem& shown = *item(cell / daysInWeek, cell % daysInWeek);
        const int day = cell - m_blanks + 1;
        if (day >= 1 && day <= m_daysShown) {
            shown.setFlags(Qt::ItemIsEnabled | Qt::ItemIsSelectable);
            describeDay(shown, day, scenario);
        } else {
            shown = QTableWidgetItem();
            shown.setFlags(Qt::NoItemFlags);
        }
    }
    setCurrentIndex(indexOfDay(m_day));
    viewport()->update();
}

QModelIndex CalendarView::indexOfDay(int day) const
{
    const int cell = m_blanks + std::clamp(day, 1, m_daysShown) - 1;
    return model()->index(cell / daysInWeek, cell % daysInWeek);
}

/// The arrows go on from the end of one week to the start of the next.
QModelIndex CalendarView::moveCursor(CursorAction action, Qt::KeyboardModifiers /*modifiers*/)
{
    switch (action) {
    case MoveLeft:
    case MovePrevious: return indexOfDay(m_day - 1);
    case MoveRight:
    case MoveNext: return indexOfDay(m_day + 1);
    case MoveUp: return indexOfDay(m_day - daysInWeek);
    case MoveDown: return indexOfDay(m_day + daysInWeek);
    case MovePageUp: return indexOfDay(m_day - 4 * daysInWeek);
    case MovePageDown: return indexOfDay(m_day + 4 * daysInWeek);
    case MoveHome: return indexOfDay(1);
    case MoveEnd: break;
    }
    return indexOfDay(m_daysShown);
}

} // namespace gridcade::app
