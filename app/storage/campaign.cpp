#include "app/storage/campaign.h"

#include "core/base/files.h"
#include "core/base/text.h"
#include "core/level/level_file.h"

namespace gridcade::app {
namespace {

std::vector<CampaignLevel> readCampaign(GameId game)
{
    const QString name = toQString(nameOf(game));
    JsonReader reader(readFile(":/campaigns/" + name + ".json").value_or("{}").toStdString());
    std::vector<CampaignLevel> levels;
    for (const JsonValue& chapter : reader.root()["chapters"].items()) {
        for (const JsonValue& file : chapter["levels"].items()) {
            const QString path = ":/levels/" + name + '/' + file.text();
            levels.push_back({path, chapter["title"].text(), static_cast<int>(levels.size()) + 1,
                              Records::keyOf(loadLevel(path).value().level)});
        }
    }
    return levels;
}

} // namespace

const std::vector<CampaignLevel>& campaignOf(GameId game)
{
    static std::map<GameId, std::vector<CampaignLevel>> campaigns;
    if (!campaigns.contains(game))
        campaigns[game] = readCampaign(game);
    return campaigns[game];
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
    return std::ranges::min(levels, {},
                            [&](const CampaignLevel& level) {
                                const int stars = records.stars(level.recordKey);
                                return stars == 0 ? 0 : stars < 3 ? 1 : 2;
                            })
        .path;
}

} // namespace gridcade::app
