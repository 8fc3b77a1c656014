#pragma once

#include "app/model/storage/records.h"

#include <QDate>

namespace gridcade::app {

/// Everyone plays a town of the day with this seed.
inline std::uint64_t seedOfTheDay(QDate day)
{
    return static_cast<std::uint64_t>(day.toJulianDay());
}

/// How the player's first attempt at each board of the day went, and their best in each town of the day.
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

    /// Remembers that this level is the board or the town of a day, however it is opened later.
    void noteLevel(const Level& level, QDate day);
    /// Returns no valid date for any other level.
    QDate dayOf(const QString& recordKey) const;

    std::optional<Attempt> attemptOn(QDate day) const;
    /// Does nothing if the day has an attempt already.
    void enter(QDate day, int turns, QDate today);
    /// Returns how many days in a row were won on time. Today breaks no streak while it is yet to be tried.
    int streak(QDate today) const;

    /// Returns nothing until the day's town has been played to its end.
    std::optional<int> starsInTown(QDate day) const;
    void enterTown(QDate day, int stars);
    /// Returns how often the town's first day has been played or watched.
    int triesInTown(QDate day) const;
    void countTryInTown(QDate day);

private:
    IniFile& m_file;
};

} // namespace gridcade::app
