#pragma once

#include "app/storage/records.h"

// A campaign is an order of shipped levels, from resources/campaigns.
namespace gridcade::app {

struct CampaignLevel {
    QString path;
    QString chapter;
    int number = 0; ///< From 1, through all chapters.
    QString recordKey;
};

/// Empty for a game that has none.
const std::vector<CampaignLevel>& campaignOf(GameId game);
/// The path of the next level; empty after the last, and for a level that is not in the campaign.
QString campaignLevelAfter(GameId game, const QString& recordKey);
/// The path of the first level without a star, or else of the first that lacks one.
QString levelToPlay(GameId game, const Records& records);

} // namespace gridcade::app
