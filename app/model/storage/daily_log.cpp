#include "app/model/storage/daily_log.h"

namespace gridcade::app {
namespace {

QString keyOfDay(QDate day, const QString& part)
{
    return "day-" + day.toString(Qt::ISODate) + '/' + part;
}

} // namespace

void DailyLog::noteLevel(const Level& level, QDate day)
{
    m_file.setValue(Records::keyOf(level) + "/day", day.toString(Qt::ISODate));
}

QDate DailyLog::dayOf(const QString& recordKey) const
{
    return QDate::fromString(m_file.value(recordKey + "/day").toString(), Qt::ISODate);
}

std::optional<DailyLog::Attempt> DailyLog::attemptOn(QDate day) const
{
    const QVariant turns = m_file.value(keyOfDay(day, "turns"));
    if (!turns.isValid())
        return std::nullopt;
    return Attempt{turns.toInt(), m_file.value(keyOfDay(day, "onTime")).toBool()};
}

void DailyLog::enter(QDate day, int turns, QDate today)
{
    if (attemptOn(day))
        return;
    m_file.setValue(keyOfDay(day, "turns"), turns);
    m_file.setValue(keyOfDay(day, "onTime"), day == today);
}

std::optional<int> DailyLog::starsInTown(QDate day) const
{
    const QVariant stars = m_file.value(keyOfDay(day, "townStars"));
    return stars.isValid() ? std::optional(std::clamp(stars.toInt(), 0, 3)) : std::nullopt;
}

void DailyLog::enterTown(QDate day, int stars)
{
    m_file.setValue(keyOfDay(day, "townStars"), std::max(stars, starsInTown(day).value_or(0)));
}

int DailyLog::triesInTown(QDate day) const
{
    return m_file.value(keyOfDay(day, "townTries")).toInt();
}

void DailyLog::countTryInTown(QDate day)
{
    m_file.setValue(keyOfDay(day, "townTries"), triesInTown(day) + 1);
}

int DailyLog::streak(QDate today) const
{
    int days = 0;
    for (QDate day = attemptOn(today) ? today : today.addDays(-1);; day = day.addDays(-1), ++days) {
        const Attempt attempt = attemptOn(day).value_or(Attempt());
        if (!attempt.isWon() || !attempt.wasOnTime)
            return days;
    }
}

} // namespace gridcade::app
