#pragma once

#include "app/daleks/daleks_screen.h"

// How a game that is being played stands, in a few words and in a sentence or two.
namespace gridcade::app {

/// These two need a session with a LiveGame.
QString headlineOf(const DaleksScreen& screen);
QString detailOf(const DaleksScreen& screen);

/// These two return 0 for a game that has earned none, or is not of a kind that can.
int starsOf(const DaleksSession& session);
int rankOf(const DaleksSession& session);

/// Says what an expedition that has just cleared a board should plan for.
QString outlookAfter(const daleks::Game& game);

struct StarCount {
    int earned = 0;
    int most = 0;
};
/// Counts the stars of one chapter, or with no chapter of the whole campaign.
StarCount starsOfPuzzles(const Records& records, const QString& chapter);

} // namespace gridcade::app
