#pragma once

#include "app/model/storage/records.h"

#include <QDate>

namespace gridcade::app {

/// How the player's first attempt at each board of the day went.
class DailyLog {
public:
    struct Attempt {
        /// It is zero for an attempt that ended without a win.
        int turns = 0;
        /// It was made on the board's own day.
        bool wasOnTime = false;

        bool isWon() const { return turns > 0; }
    };

    explicit DailyLog(Records& records) : m_file(records.file()) {}

    /// Remembers that this level is the board of a day, however it is opened later.
    void noteBoard(const Level& level, QDate day);
    /// Returns no valid date for any other level.
    QDate dayOf(const QString& recordKey) const;

    std::optional<Attempt> attemptOn(QDate day) const;
    /// Does nothing if the day has an attempt already.
    void enter(QDate day, int turns, QDate today);
    /// Returns how many days in a row were won on time. Today breaks no streak while it is yet to be tried.
    int streak(QDate today) const;

private:
    IniFile& m_file;
};

} // namespace gridcade::app
