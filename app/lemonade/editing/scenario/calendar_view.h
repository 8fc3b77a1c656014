#pragma once

#include "core/lemonade/town/scenario.h"

#include <QTableWidget>

namespace gridcade::app {

/// A town's days as a calendar with weekdays, with a symbol on each day for everything that is pinned to it.
class CalendarView : public QTableWidget {
    Q_OBJECT
public:
    CalendarView();

    void showScenario(const lemonade::Scenario& scenario);
    int day() const { return m_day; }

Q_SIGNALS:
    void dayChosen();

private:
    QModelIndex moveCursor(CursorAction action, Qt::KeyboardModifiers modifiers) override;
    QModelIndex indexOfDay(int day) const;

    int m_day = 1;
    int m_daysShown = 1;
    /// This many cells of the first week come before the first day.
    int m_blanks = 0;
};

} // namespace gridcade::app
