#pragma once

#include "app/model/storage/records.h"

// The indexes in resources/campaigns give each shipped board and town an id, and put most of them in an
// order.
namespace gridcade::app {

struct CampaignLevel {
    QString path;
    QString chapter;
    int number = 0; ///< From 1, through all chapters; 0 for a level outside the campaign.
    /// Made from the level's id, so that mending the level keeps its players' progress.
    QString recordKey;
    /// Records::contentKeyOf each version of the level that has been released, the present one last.
    QStringList contentKeys;
};

/// The boards and towns that come with the app, in a campaign or not.
const std::vector<CampaignLevel>& indexedLevels();
/// Empty for a game that has none.
const std::vector<CampaignLevel>& campaignOf(GameId game);
/// The path of the next level; empty after the last, and for a level that is not in the campaign.
QString campaignLevelAfter(GameId game, const QString& recordKey);
/// The path of the first level without a star, or else of the first that lacks one.
QString levelToPlay(GameId game, const Records& records);

} // namespace gridcade::app
