#include "app/daleks/door/door_pages.h"

#include "app/ui/icons.h"

#include <QGridLayout>

namespace gridcade::app {
namespace {

QString describeAttempt(const std::optional<DailyLog::Attempt>& attempt)
{
    if (!attempt)
        return Scrapyard::tr("Not tried yet");
    if (!attempt->isWon())
        return Scrapyard::tr("Not won at the first attempt");
    return (attempt->wasOnTime ? Scrapyard::tr("Won in %1 moves")
                               : Scrapyard::tr("Won in %1 moves, on a later day"))
        .arg(attempt->turns);
}

void playDay(DaleksScreen& screen, QDate day)
{
    screen.closeDoor();
    screen.session().openBoardOfTheDay(day);
    Q_EMIT screen.session().leftBehind();
}

/// One month of boards, with how each went.
class DayCalendar final : public QFrame {
public:
    explicit DayCalendar(DaleksScreen& screen) : m_screen(screen)
    {
        setProperty("role", "card");
        QToolButton* earlier = stepper("previous", Scrapyard::tr("Earlier month"));
        connect(earlier, &QToolButton::clicked, this, [this] { showMonth(m_first.addMonths(-1)); });
        connect(m_later, &QToolButton::clicked, this, [this] { showMonth(m_first.addMonths(1)); });
        auto* grid = new QGridLayout;
        grid->setSpacing(4);
        for (int weekday = 0; weekday < daysInWeek; ++weekday)
            grid->addWidget(plainLabel(QLocale().dayName(weekday + 1, QLocale::ShortFormat), "caption"), 0,
                            weekday, Qt::AlignCenter);
        for (int place = 0; place < 6 * daysInWeek; ++place)
            grid->addWidget(makeDay(place), 1 + place / daysInWeek, place % daysInWeek);
        QVBoxLayout* column = columnOf({strip({earlier, nullptr, m_name, nullptr, m_later})}, this);
        column->setContentsMargins(12, 10, 12, 12);
        column->addLayout(grid, 1);
        showMonth(m_today.addDays(1 - m_today.day()));
    }

private:
    static constexpr int daysInWeek = 7;

    /// The weeks start on Monday, since the boards grow harder from then.
    QDate dayAt(int place) const { return m_first.addDays(place + 1 - m_first.dayOfWeek()); }

    QPushButton* makeDay(int place)
    {
        QPushButton* button = m_days.emplace_back(textButton({}, {}));
        button->setProperty("role", "slim");
        button->setCheckable(true);
        QSizePolicy policy(QSizePolicy::Ignored, QSizePolicy::Expanding);
        policy.setRetainSizeWhenHidden(true);
        button->setSizePolicy(policy);
        connect(button, &QPushButton::clicked, this, [this, place] { playDay(m_screen, dayAt(place)); });
        return button;
    }

    void showMonth(QDate first)
    {
        const DailyLog log(m_screen.session().records());
        m_first = first;
        m_name->setText(QLocale().toString(first, "MMMM yyyy"));
        m_later->setEnabled(first.addMonths(1) <= m_today);
        for (int place = 0; place < std::ssize(m_days); ++place) {
            const QDate day = dayAt(place);
            const auto attempt = log.attemptOn(day);
            QPushButton& button = *m_days[place];
            button.setVisible(day.month() == first.month());
            button.setEnabled(day <= m_today);
            button.setChecked(day == m_today);
            button.setText(QString::number(day.day()));
            button.setAccessibleName(QLocale().toString(day, QLocale::LongFormat));
            button.setToolTip(day <= m_today ? describeAttempt(attempt) : QString());
            button.setAccessibleDescription(button.toolTip());
            if (attempt && attempt->isWon())
                button.setIcon(attempt->wasOnTime ? artIcon("town/symbols/star") : themedIcon("check"));
            else
                button.setIcon(attempt ? artIcon("daleks/pip-fallen") : QIcon());
        }
    }

    DaleksScreen& m_screen;
    QDate m_today = QDate::currentDate();
    QDate m_first;
    QLabel* m_name = plainLabel({}, "title");
    QToolButton* m_later = stepper("next", Scrapyard::tr("Later month"));
    std::vector<QPushButton*> m_days;
};

} // namespace

QWidget* makeTodayPage(DaleksScreen& screen)
{
    const DailyLog log(screen.session().records());
    const QDate today = QDate::currentDate();
    QPushButton* play = primaryButton("play", log.attemptOn(today) ? Scrapyard::tr("Practise today's board")
                                                                   : Scrapyard::tr("Play today's board"));
    play->setAutoDefault(true);
    QObject::connect(play, &QPushButton::clicked, play, [&screen, today] { playDay(screen, today); });

    QWidget* words = card(
        {plainLabel(describeStreak(log.streak(today)), "title"),
         wrappedLabel(Scrapyard::tr("Today: %1.").arg(describeAttempt(log.attemptOn(today)).toLower()),
                      "heading"),
         wrappedLabel(Scrapyard::tr(
             "Your first attempt counts. It ends if you undo, take a hint, open the editor or start again. "
             "A win on the day earns a star, and adds to your streak. You can also play "
             "any day that you missed."))});
    QWidget* picture = makeDoorPicture("today");
    picture->setFixedHeight(200);
    QWidget* contents = strip({stack({picture, words, nullptr}, 12), new DayCalendar(screen)});
    auto* row = static_cast<QHBoxLayout*>(contents->layout());
    row->setSpacing(12);
    row->setStretch(0, 2);
    row->setStretch(1, 3);
    QWidget* page = framedDoorPage(
        screen, Scrapyard::tr("Today"),
        Scrapyard::tr("Everyone has the same board. It is gentle on Monday, and hardest on Sunday."),
        contents, play);
    page->setFocusProxy(play);
    return page;
}

} // namespace gridcade::app
