#pragma once

#include "app/model/storage/records.h"

// The indexes in resources/campaigns give each shipped board, town and challenge an id, and put most of them
// in an order.
namespace gridcade::app {

struct CampaignLevel {
    QString path;
    QString chapter;
    int number = 0; ///< It counts from 1 through all chapters, and is 0 outside the campaign.
    /// It is made from the level's id, so that mending the level keeps its players' progress.
    QString recordKey;
    /// These are the content keys of all released versions of the level, with the present one last.
    QStringList contentKeys;
};

/// Returns the paths of a game's shipped levels, those of its campaign first, and then the same for all
/// games.
QStringList shippedLevels(GameId game);
QStringList shippedLevels();

/// Returns the boards, towns and challenges that come with the app, in a campaign or not.
const std::vector<CampaignLevel>& indexedLevels();
/// Returns no levels for a game without a campaign.
const std::vector<CampaignLevel>& campaignOf(GameId game);
/// Returns null for a level outside the campaign.
const CampaignLevel* placeInCampaign(GameId game, const QString& recordKey);
/// Returns whether the level is the last of its chapter.
bool endsChapter(GameId game, const CampaignLevel& level);
/// Returns the path of the next level, or nothing after the last and for a level outside the campaign.
QString campaignLevelAfter(GameId game, const QString& recordKey);
/// Returns the path of the first level without any star, or else of the first with fewer than three.
QString levelToPlay(GameId game, const Records& records);

} // namespace gridcade::app
