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

} // namespace gridcade::app
