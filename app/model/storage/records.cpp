#include "app/model/storage/records.h"

#include "app/model/storage/campaign.h"
#include "core/level/results/authors_clear.h"

#include <QStandardPaths>

namespace gridcade::app {

QString dataFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/gridcade";
}

Records::Records() : m_file(dataFolder() + "/records.ini") {}

QString Records::contentKeyOf(const Level& level)
{
    return "level-" + contentHashOf(level);
}

QString Records::keyOf(const Level& level)
{
    const QString key = contentKeyOf(level);
    for (const CampaignLevel& shipped : indexedLevels()) {
        if (shipped.contentKeys.contains(key))
            return shipped.recordKey;
    }
    return key;
}

QStringList Records::withFormerKeys(const QString& key)
{
    const auto shipped = std::ranges::find(indexedLevels(), key, &CampaignLevel::recordKey);
    return shipped == indexedLevels().end() ? QStringList{key} : QStringList{key} + shipped->contentKeys;
}

std::optional<Record> Records::best(const QString& key) const
{
    std::optional<Record> best;
    for (const QString& name : withFormerKeys(key)) {
        if (const QVariant score = m_file.value(name + "/score"); score.isValid())
            best = std::max(best,
                            std::optional(Record{score.toLongLong(), m_file.value(name + "/stage").toInt()}));
    }
    return best;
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
    int most = 0;
    for (const QString& name : withFormerKeys(key))
        most = std::max(most, m_file.value(name + "/stars").toInt());
    return std::min(most, 3);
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
