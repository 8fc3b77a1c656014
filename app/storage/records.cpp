#include "app/storage/records.h"

#include "core/level/level_file.h"

#include <QCryptographicHash>
#include <QStandardPaths>

namespace gridcade::app {

QString dataFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/gridcade";
}

Records::Records() : m_file(dataFolder() + "/records.ini") {}

QString Records::keyOf(const Level& level)
{
    return "level-" + QCryptographicHash::hash(levelToJson({level.content}), QCryptographicHash::Sha256)
                          .toHex()
                          .left(24);
}

std::optional<Record> Records::best(const QString& key) const
{
    if (!m_file.value(key + "/score").isValid())
        return std::nullopt;
    return Record{m_file.value(key + "/score").toLongLong(), m_file.value(key + "/stage").toInt()};
}

bool Records::offer(const QString& key, Record record)
{
    // Another copy of the app may have done better since this one started.
    m_file.sync();
    if (best(key) >= record)
        return false;
    m_file.setValue(key + "/score", record.score);
    m_file.setValue(key + "/stage", record.stage);
    m_file.sync();
    return true;
}

int Records::stars(const QString& key) const
{
    return std::clamp(m_file.value(key + "/stars").toInt(), 0, 3);
}

void Records::offerStars(const QString& key, int stars)
{
    m_file.sync();
    if (stars <= this->stars(key))
        return;
    m_file.setValue(key + "/stars", stars);
    m_file.sync();
}

} // namespace gridcade::app
