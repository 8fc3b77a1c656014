#include "app/model/storage/campaign.h"

#include "core/base/files.h"
#include "core/base/text.h"
#include "core/level/level_file.h"

#include <QDir>

namespace gridcade::app {
namespace {

CampaignLevel readEntry(const JsonValue& entry, const QString& game)
{
    CampaignLevel level{.path = ":/levels/" + game + '/' + entry["file"].text(),
                        .recordKey = "shipped-" + entry["id"].text()};
    for (const JsonValue& hash : entry["contents"].items())
        level.contentKeys << "level-" + hash.text();
    return level;
}

struct Indexes {
    Indexes()
    {
        for (std::size_t game = 0; game < gameNames.size(); ++game)
            read(toQString(gameNames[game]), campaigns[game]);
    }

    void read(const QString& game, std::vector<CampaignLevel>& campaign)
    {
        JsonReader reader(readFile(":/campaigns/" + game + ".json").value_or("{}").toStdString());
        for (const JsonValue& chapter : reader.root()["chapters"].items()) {
            for (const JsonValue& entry : chapter["levels"].items()) {
                CampaignLevel level = readEntry(entry, game);
                level.chapter = chapter["title"].text();
                level.number = static_cast<int>(campaign.size()) + 1;
                campaign.push_back(level);
                all.push_back(level);
            }
        }
        for (const JsonValue& entry : reader.root()["others"].items())
            all.push_back(readEntry(entry, game));
    }

    std::array<std::vector<CampaignLevel>, gameNames.size()> campaigns;
    std::vector<CampaignLevel> all;
};

const Indexes& indexes()
{
    static const Indexes read;
    return read;
}

} // namespace

QStringList shippedLevels(GameId game)
{
    QStringList paths;
    for (const CampaignLevel& level : campaignOf(game))
        paths << level.path;
    for (const QFileInfo& file :
         QDir(":/levels/" + toQString(nameOf(game))).entryInfoList(QDir::Files, QDir::Name))
        paths << file.filePath();
    paths.removeDuplicates();
    return paths;
}

QStringList shippedLevels()
{
    QStringList paths;
    for (std::size_t game = 0; game < gameNames.size(); ++game)
        paths << shippedLevels(static_cast<GameId>(game));
    return paths;
}

const std::vector<CampaignLevel>& indexedLevels()
{
    return indexes().all;
}

const std::vector<CampaignLevel>& campaignOf(GameId game)
{
    return indexes().campaigns[static_cast<std::size_t>(game)];
}

const CampaignLevel* placeInCampaign(GameId game, const QString& recordKey)
{
    const std::vector<CampaignLevel>& levels = campaignOf(game);
    const auto found = std::ranges::find(levels, recordKey, &CampaignLevel::recordKey);
    return found == levels.end() ? nullptr : &*found;
}

bool endsChapter(GameId game, const CampaignLevel& level)
{
    const std::vector<CampaignLevel>& levels = campaignOf(game);
    return level.number == std::ssize(levels) || levels[level.number].chapter != level.chapter;
}

QString campaignLevelAfter(GameId game, const QString& recordKey)
{
    const auto& levels = campaignOf(game);
    const auto found = std::ranges::find(levels, recordKey, &CampaignLevel::recordKey);
    return levels.end() - found > 1 ? (found + 1)->path : QString();
}

QString levelToPlay(GameId game, const Records& records)
{
    const auto& levels = campaignOf(game);
    for (const int wanted : {1, 3}) {
        for (const CampaignLevel& level : levels) {
            if (records.stars(level.recordKey) < wanted)
                return level.path;
        }
    }
    return levels.front().path;
}

} // namespace gridcade::app
